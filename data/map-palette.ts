import { COLOURS } from './pack/families.ts'

/** The base colours, by id. The client knows their shades; `none` is transparent, and white dye uses `snow`. */
export const MAP_COLOURS: readonly string[] = [
  ...'none grass sand wool fire ice metal plant snow clay dirt stone water wood quartz'.split(' '),
  ...COLOURS.slice(1),
  ...'gold diamond lapis emerald podzol nether'.split(' '),
  ...COLOURS.map((dye) => `terracotta_${dye}`),
  ...'crimson_nylium crimson_stem crimson_hyphae warped_nylium warped_stem warped_hyphae warped_wart_block'.split(' '),
  ...'deepslate raw_iron glow_lichen'.split(' '),
]

/** In the game's order. */
export const MAP_DYES = [
  ...['white', 'orange', 'magenta', 'light_blue', 'yellow', 'lime', 'pink', 'gray'],
  ...['light_gray', 'cyan', 'purple', 'blue', 'brown', 'green', 'red', 'black'],
]

/** The base colours, by id. The client knows their shades; `none` is transparent, and white dye uses `snow`. */
export const MAP_COLOURS: readonly string[] = [
  ...'none grass sand wool fire ice metal plant snow clay dirt stone water wood quartz'.split(' '),
  ...MAP_DYES.slice(1),
  ...'gold diamond lapis emerald podzol nether'.split(' '),
  ...MAP_DYES.map((dye) => `terracotta_${dye}`),
  ...'crimson_nylium crimson_stem crimson_hyphae warped_nylium warped_stem warped_hyphae warped_wart_block'.split(' '),
  ...'deepslate raw_iron glow_lichen'.split(' '),
]

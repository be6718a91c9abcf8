/** Our own colours, as 0xRRGGBB. A block goes by its family's colour on maps, unless it has one of its own here. */
import { type BlockState, mapColourName } from '../../data/index.ts'

/** Reads `name rrggbb, name rrggbb`. */
export const colourTable = (text: string): ReadonlyMap<string, number> =>
  new Map(Array.from(text.matchAll(/(\w+) ([\da-f]{6})/g), ([, name, hex]) => [name!, parseInt(hex!, 16)]))

const FAMILIES = colourTable(`
  none a9adb3, grass 7cbf4e, sand e8d9a4, wool d9d6cf, fire d9412b, ice a5cdf7, metal d4d7db, plant 4f9d3a, snow f6f8fa,
  clay a6adbd, dirt 99704b, stone 92959a, water 3a86e0, wood c19a5b, quartz efebe2, orange e08438, magenta bf56bd,
  light_blue 5bb2e0, yellow efcb3e, lime 86c636, pink f0a0bd, gray 555a60, light_gray a1a29e, cyan 2f9a9c, purple 8a4cbd,
  blue 4052b3, brown 6b4a2e, green 5f8030, red b23a32, black 2b2932, gold f7d548, diamond 68dcd5, lapis 3560c4,
  emerald 3ccb6c, podzol 7c5a35, nether 7d3434, terracotta_white d8bba9, terracotta_orange ad5e2d,
  terracotta_magenta 9d5e74, terracotta_light_blue 797595, terracotta_yellow c28e2e, terracotta_lime 6f7e3c,
  terracotta_pink ab5757, terracotta_gray 48362f, terracotta_light_gray 92766a, terracotta_cyan 5d6363,
  terracotta_purple 7e4e5f, terracotta_blue 534465, terracotta_brown 573b2b, terracotta_green 555c31,
  terracotta_red 994536, terracotta_black 30211a, crimson_nylium a92f33, crimson_stem 80405c, crimson_hyphae 632430,
  warped_nylium 45a08b, warped_stem 3b8583, warped_hyphae 4d3d5c, warped_wart_block 1d9a8c, deepslate 595a61,
  raw_iron cfa98c, glow_lichen 8db5a1`)

const BLOCKS = colourTable(`
  oak_leaves 4da33a, spruce_leaves 386b48, birch_leaves 7fae4e, jungle_leaves 3aa83a, acacia_leaves 7ba332,
  dark_oak_leaves 3a8030, mangrove_leaves 5a9a30, cherry_leaves f4b3d2, pale_oak_leaves 9aa795, cactus 4d9a3f,
  bedrock 4b4b50, obsidian 2c2140, crying_obsidian 40246b, gravel 99918c, mycelium 8a7590, dirt_path b79a5a,
  calcite e4e5e0, tuff 73766c, dripstone_block 957662, pointed_dripstone 957662, moss_block 6a9638, moss_carpet 6a9638,
  glowstone f7d37c, sea_lantern d2efe8, shroomlight fba95a, terracotta a56549, melon 72a632, bamboo 7db238,
  lily_pad 358a38, mud 45403f, slime_block 86d470, brown_mushroom_block a07c5c, end_rod fff7ec, spawner 35485a,
  ladder b08a4e, lever 8a7355, tripwire_hook 8a7355, flower_pot 9c5540, cake f5e6d3, glass dff3fa, glass_pane dff3fa`)

const STUFFS: readonly (readonly [RegExp, number])[] = [
  [/^mossy_/, 0x7e9171],
  [/^brick/, 0xad5f4b],
  [/granite/, 0xa6715e],
  [/^purpur/, 0xb187b3],
  [/^prismarine/, 0x66ad9f],
  [/^dark_prismarine/, 0x3b6858],
  [/^(waxed_)?(cut_|chiseled_)?copper(?!_ore)/, 0xc9744f],
  [/red_sand/, 0xc97236],
  [/^smooth_stone/, 0xb0b2b5],
]

export const colourOf = (state: BlockState): number =>
  BLOCKS.get(state.name) ??
  STUFFS.find(([names]) => names.test(state.name))?.[1] ??
  FAMILIES.get(mapColourName(state) ?? 'none')!

export const BARKS = colourTable(`
  oak 7a5a35, spruce 503820, birch e2e0d6, jungle 695226, acacia 756c62, dark_oak 46331e, pale_oak 675d59,
  mangrove 5e4a30, cherry 47283a, crimson 632430, warped 4d3d5c`)

export const ORES = colourTable(`
  coal 2b2932, iron dcb396, copper dd8455, gold f7d548, redstone e0281e, lapis 3560c4, diamond 68dcd5, emerald 3ccb6c,
  quartz efebe2`)

export const PETALS = colourTable(`
  dandelion fbdc3c, golden_dandelion f9bd2a, poppy e2362e, blue_orchid 45b8f2, allium bd7bea, azure_bluet e9eef7,
  red_tulip e2362e, orange_tulip f58f2e, white_tulip f6f8fa, pink_tulip f5b2d6, oxeye_daisy fdfbe9, cornflower 5477ec,
  lily_of_the_valley ffffff, wither_rose 2f2a28, torchflower f7912b, open_eyeblossom f59a3a, closed_eyeblossom 8f8791,
  sunflower fbd02c, lilac cf9bda, rose_bush d92e30, peony efbdf0, pitcher_plant 7f93de, cactus_flower f288ad,
  pink_petals f5b2d6, wildflowers f7e070, spore_blossom e276b3, sweet_berry_bush b82a3a, firefly_bush f2e58a`)

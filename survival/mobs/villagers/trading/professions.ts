/** What each profession trades at each of its five levels. Maps to structures are left out: there are none to find. */
import { dyes } from '../../../../data/index.ts'
import { buys, each, type Lines, lot, sells, type TradeSet, tradeSet, works } from './notation.ts'

const COLOURS = [...dyes.keys()]
const MANY = { uses: 16 }
const GEAR = { sway: 0.2 }
const DYED = { ...GEAR, finish: 'dyed' } as const
const ENCHANTED = { ...GEAR, uses: 3, finish: 'enchanted' } as const

const COAL = buys('15 coal', MANY)
const SMITHY = [buys('4 iron_ingot'), sells(36, 'bell', GEAR)]
const BOOK = sells(0, 'enchanted_book', { ...GEAR, also: lot('book'), finish: 'book' })

/** Each of the items is known only to the types of villager that it names. */
const local = (items: Record<string, string>, line: (item: string, types: string[]) => Lines) =>
  Object.entries(items).map(([item, types]) => line(item, types.split(' ')))

const BANNERS = local(
  {
    ...{ black: 'swamp', blue: 'snow taiga', brown: 'plains jungle', cyan: 'desert snow', gray: 'desert' },
    ...{ green: 'desert savanna jungle', light_blue: 'snow swamp', lime: 'desert taiga', magenta: 'savanna' },
    ...{ orange: 'savanna desert', pink: 'taiga plains', purple: 'taiga swamp', red: 'snow savanna' },
    ...{ white: 'snow plains', yellow: 'plains jungle' },
  },
  (colour, types) => sells(2, `${colour}_banner`, { types }),
)
const BOATS = local(
  { oak: 'plains', spruce: 'taiga snow', jungle: 'desert jungle', acacia: 'savanna', dark_oak: 'swamp' },
  (wood, types) => buys(`${wood}_boat`, { types }),
)

const LEVELS = {
  armorer: [
    [
      ...[COAL, sells(5, 'iron_helmet', GEAR), sells(9, 'iron_chestplate', GEAR)],
      ...[sells(7, 'iron_leggings', GEAR), sells(4, 'iron_boots', GEAR)],
    ],
    [...SMITHY, sells(3, 'chainmail_leggings', GEAR), sells(1, 'chainmail_boots', GEAR)],
    [
      ...[buys('diamond, lava_bucket'), sells(5, 'shield', GEAR)],
      ...[sells(1, 'chainmail_helmet', GEAR), sells(4, 'chainmail_chestplate', GEAR)],
    ],
    [sells(14, 'diamond_leggings', ENCHANTED), sells(8, 'diamond_boots', ENCHANTED)],
    [sells(8, 'diamond_helmet', ENCHANTED), sells(16, 'diamond_chestplate', ENCHANTED)],
  ],
  butcher: [
    [buys('14 chicken, 7 porkchop, 4 rabbit', MANY), sells(1, 'rabbit_stew')],
    [buys('15 coal', { ...MANY, xp: 2 }), sells(1, '8 cooked_chicken, 5 cooked_porkchop', MANY)],
    [buys('10 beef, 7 mutton', MANY)],
    [buys('10 dried_kelp_block')],
    [buys('10 sweet_berries')],
  ],
  cartographer: [
    [buys('24 paper'), sells(7, 'map')],
    [buys('11 glass_pane')],
    [buys('compass')],
    [sells(7, 'item_frame'), ...BANNERS],
    [sells(8, 'globe_banner_pattern')],
  ],
  cleric: [
    [buys('32 rotten_flesh', MANY), sells(1, '2 redstone')],
    [buys('3 gold_ingot'), sells(1, 'lapis_lazuli')],
    [buys('2 rabbit_foot'), sells(4, 'glowstone')],
    [buys('4 turtle_scute, 9 glass_bottle'), sells(5, 'ender_pearl')],
    [buys('22 nether_wart'), sells(3, 'experience_bottle')],
  ],
  farmer: [
    [buys('20 wheat, 26 potato, 22 carrot, 15 beetroot', MANY), sells(1, '6 bread', MANY)],
    [buys('6 pumpkin'), sells(1, '4 pumpkin_pie'), sells(1, '4 apple', MANY)],
    [buys('4 melon'), sells(3, '18 cookie')],
    [sells(3, 'cake'), sells(1, 'suspicious_stew', { finish: 'stew' })],
    [sells(3, '3 golden_carrot'), sells(4, '3 glistering_melon_slice')],
  ],
  fisherman: [
    [buys('20 string, 10 coal', MANY), works('6 cod', 1, '6 cooked_cod', MANY), sells(3, 'cod_bucket', MANY)],
    [buys('15 cod', MANY), works('6 salmon', 1, '6 cooked_salmon', MANY), sells(2, 'campfire')],
    [buys('13 salmon', MANY), sells(3, 'fishing_rod', ENCHANTED)],
    [buys('6 tropical_fish')],
    [buys('4 pufferfish'), ...BOATS],
  ],
  fletcher: [
    [buys('32 stick', MANY), sells(1, '16 arrow'), works('10 gravel', 1, '10 flint')],
    [buys('26 flint'), sells(2, 'bow')],
    [buys('14 string', MANY), sells(3, 'crossbow')],
    [buys('24 feather', MANY), sells(2, 'bow', { ...ENCHANTED, sway: 0.05 })],
    [
      ...[buys('8 tripwire_hook'), sells(3, 'crossbow', { ...ENCHANTED, sway: 0.05, xp: 15 })],
      works('5 arrow', 2, '5 tipped_arrow', { finish: 'tipped' }),
    ],
  ],
  leatherworker: [
    [buys('6 leather', MANY), sells(3, 'leather_leggings', DYED), sells(7, 'leather_chestplate', DYED)],
    [buys('26 flint'), sells(5, 'leather_helmet', DYED), sells(4, 'leather_boots', DYED)],
    [buys('9 rabbit_hide'), sells(7, 'leather_chestplate', { ...DYED, xp: 1 })],
    [buys('4 turtle_scute'), sells(6, 'leather_horse_armor', DYED)],
    [sells(6, 'saddle', GEAR), sells(5, 'leather_helmet', { ...DYED, xp: 5 })],
  ],
  librarian: [
    [buys('24 paper', MANY), BOOK, sells(9, 'bookshelf')],
    [buys('4 book'), BOOK, sells(1, 'lantern')],
    [buys('5 ink_sac'), BOOK, sells(1, '4 glass')],
    [buys('2 writable_book'), BOOK, sells(5, 'clock'), sells(4, 'compass')],
    [sells(3, 'yellow_candle, red_candle')],
  ],
  mason: [
    [buys('10 clay_ball', MANY), sells(1, '10 brick', MANY)],
    [buys('20 stone', MANY), sells(1, '4 chiseled_stone_bricks', MANY)],
    [
      buys(each('granite andesite diorite', '16 *'), MANY),
      sells(1, `4 dripstone_block, ${each('granite andesite diorite', '4 polished_*')}`, MANY),
    ],
    [buys('12 quartz'), sells(1, each(COLOURS, '*_terracotta')), sells(1, each(COLOURS, '*_glazed_terracotta'))],
    [sells(1, 'quartz_pillar, quartz_block')],
  ],
  shepherd: [
    [buys(each('white brown gray black', '18 *_wool'), MANY), sells(2, 'shears')],
    [
      buys(each('white gray black light_blue lime', '12 *_dye'), MANY),
      ...[sells(1, each(COLOURS, '*_wool'), MANY), sells(1, each(COLOURS, '4 *_carpet'), MANY)],
    ],
    [buys(each('yellow light_gray orange red pink', '12 *_dye'), MANY), sells(3, each(COLOURS, '*_bed'))],
    [buys(each('brown purple blue green magenta cyan', '12 *_dye'), MANY), sells(3, each(COLOURS, '*_banner'))],
    [sells(2, '3 painting')],
  ],
  toolsmith: [
    [COAL, sells(1, each('axe shovel pickaxe hoe', 'stone_*'), GEAR)],
    SMITHY,
    [
      ...[buys('30 flint'), sells(4, 'diamond_hoe', { ...GEAR, uses: 3 }), sells(1, 'iron_axe', ENCHANTED)],
      ...[sells(2, 'iron_shovel', ENCHANTED), sells(3, 'iron_pickaxe', ENCHANTED)],
    ],
    [buys('diamond'), sells(12, 'diamond_axe', ENCHANTED), sells(5, 'diamond_shovel', ENCHANTED)],
    [sells(13, 'diamond_pickaxe', ENCHANTED)],
  ],
  weaponsmith: [
    [COAL, sells(3, 'iron_axe', GEAR), sells(2, 'iron_sword', { ...ENCHANTED, uses: 12 })],
    SMITHY,
    [buys('24 flint')],
    [buys('diamond'), sells(12, 'diamond_axe', ENCHANTED)],
    [sells(8, 'diamond_sword', ENCHANTED)],
  ],
} satisfies Record<string, Lines[][]>

/** By profession: the sets of its levels, from the novice's on. */
export const VILLAGER_TRADES: ReadonlyMap<string, readonly TradeSet[]> = new Map(
  Object.entries(LEVELS).map(([profession, levels]) => [
    profession,
    levels.map((lines, i) => tradeSet(profession === 'librarian' && i === 4 ? 3 : 2, lines, i + 1)),
  ]),
)

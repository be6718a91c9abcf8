import { dyes } from '../../../../data/index.ts'
import { stackOf, withComponent } from '../../../../world/index.ts'
import { buys, each, sells, type TradeSet, tradeSet } from './notation.ts'

const TREES = 'acacia birch dark_oak jungle oak spruce cherry pale_oak'
const potionOf = (potion: string) => withComponent(stackOf('potion'), 'potion_contents', { potion })
const upTo = (uses: number) => ({ uses, xp: 1 })

/** What the wandering trader brings, in the order of his list. */
export const WANDERING_TRADES: Readonly<Record<'buying' | 'uncommon' | 'common', TradeSet>> = {
  buying: tradeSet(2, [
    buys('4 baked_potato, hay_block', upTo(2)),
    buys(potionOf('water'), upTo(2)),
    buys('water_bucket, milk_bucket', upTo(2), 2),
    buys('fermented_spider_eye', upTo(2), 3),
  ]),
  uncommon: tradeSet(2, [
    sells(1, each(`${TREES} mangrove`, '8 *_log'), upTo(4)),
    sells(1, 'packed_ice', upTo(6)),
    sells(6, 'blue_ice', upTo(6)),
    sells(3, '3 podzol', upTo(6)),
    sells(1, '4 gunpowder', upTo(2)),
    sells(5, potionOf('long_invisibility'), upTo(1)),
    sells(1, 'iron_pickaxe', { uses: 1, sway: 0.2, finish: 'enchanted' }),
  ]),
  common: tradeSet(5, [
    sells(1, each([...dyes.keys()], '3 *_dye')),
    sells(1, each('wheat beetroot pumpkin melon', '*_seeds')),
    sells(1, each('red orange white pink', '*_tulip')),
    sells(1, 'allium, azure_bluet, cornflower, dandelion, oxeye_daisy, poppy, wildflowers, fern, tall_dry_grass'),
    sells(2, 'golden_dandelion'),
    sells(3, 'kelp, firefly_bush'),
    sells(5, `${each(TREES, '*_sapling')}, mangrove_propagule`, upTo(8)),
    sells(3, `${each('brain bubble fire horn tube', '*_coral_block')}, cactus`, upTo(8)),
    sells(1, 'blue_orchid, sugar_cane, 8 sand', upTo(8)),
    sells(1, 'lily_of_the_valley, open_eyeblossom', upTo(7)),
    sells(1, '4 red_sand', upTo(6)),
    sells(
      1,
      `${each('moss_block pale_moss_block pointed_dripstone rooted_dirt small_dripleaf', '2 *')}, name_tag`,
      upTo(5),
    ),
    sells(2, 'glowstone, sea_pickle', upTo(5)),
    sells(4, 'slime_ball', upTo(5)),
    sells(5, 'nautilus_shell', upTo(5)),
    sells(1, '3 brown_mushroom, 3 red_mushroom, 3 pale_hanging_moss, 3 vine, pumpkin', upTo(4)),
    sells(3, 'tropical_fish_bucket, pufferfish_bucket', upTo(4)),
    sells(1, '5 lily_pad', upTo(2)),
  ]),
}

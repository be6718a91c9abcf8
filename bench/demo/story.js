/** What the demo's bot does, and what is said of it. Each line is told once the game has confirmed it. */
import { collectFromMinion, stock } from '../../test/island/pacing/chores.ts'
import { SITES } from '../../test/island/pacing/sites.ts'
import { moveIn, playTutorial } from '../../test/island/pacing/tutorial.ts'
import { lay, place } from '../../test/survival/first-hour/skills/building.ts'
import { mineAll } from '../../test/survival/first-hour/skills/gathering.ts'
import { fellTree, ripen, sow } from '../../test/survival/first-hour/skills/growing.ts'
import { boneMeal } from '../../test/survival/first-hour/skills/making.ts'
import { count, has } from '../../test/survival/first-hour/skills/pockets.ts'
import { walkTo } from '../../test/survival/first-hour/skills/walking.ts'
import { positionsBetween } from '../../test/support/test-world.ts'
import { above, at, TICKS_PER_SECOND } from '../../world/index.ts'

const SECONDS = 600
const GARDEN = positionsBetween(at(-3, 64, 8), at(-2, 64, 9))
const TERRACE = positionsBetween(at(-4, 64, 7), at(2, 64, 10))
const BRIDGE = positionsBetween(at(1, 64, 4), at(2, 64, 6))
const SITE = { ...SITES.classic, deck: [...BRIDGE, ...TERRACE] }

const STEPS = {
  wood: 'takes ice and lava from the chest, and fells the only tree',
  pickaxe: 'crafts a table and a wooden pickaxe',
  water: 'melts ice into a pool that never runs dry',
  generator: 'lets water meet lava, and mines the first cobblestone',
  sapling: 'plants a sapling, with a torch beside it',
  stock: 'has mined a stack of cobblestone',
  farm: 'finds seeds in the grass, tills a field and sows it',
  harvest: 'ripens the wheat with bone meal, and harvests it',
  shop: 'sells cobblestone in the shop',
  minion: 'crafts a minion and sets it to work',
  bank: "pays coins into the island's bank",
  bridge: 'builds a bridge and a terrace over the void, which ends the tutorial',
}

async function plantGarden(bot) {
  // A tree this near the lava would catch fire.
  await mineAll(bot, [SITE.sapling])
  await fellTree(bot, SITE.sapling)
  await walkTo(bot, at(0, 65, 8))
  await mineAll(bot, GARDEN.map(above))
  await mineAll(bot, GARDEN)
  await lay(bot, 'grass_block', GARDEN)
}

export async function playFirstMinutes(bot, { tell, seconds }) {
  const does = (what) => tell(`${bot.client.name} ${what}.`)
  does('joins the lobby')
  await moveIn(bot)
  does('types /island create, and lands on a new island')
  await playTutorial(bot, SITE, (step) => does(STEPS[step]))

  await plantGarden(bot)
  does('lays a lawn there, well away from the lava')
  const bed = above(GARDEN[0])
  if (has(bot, /_sapling$/)) {
    await place(bot, /_sapling$/, bed)
    while (bot.island.nameAt(bed).endsWith('_sapling') && has(bot, /^bone(_meal)?$/)) await boneMeal(bot, bed)
    does(bot.island.nameAt(bed).endsWith('_log') ? 'grows a tree on it with bone meal' : 'plants a sapling on it')
  }
  for (const pos of SITE.field.slice(0, count(bot, 'wheat_seeds'))) {
    await sow(bot, 'wheat_seeds', pos)
    await ripen(bot, pos)
  }
  does('sows the field again')
  await stock(bot, SITE, count(bot, 'cobblestone') + 32)
  does('mines half a stack more')
  await bot.wait(Math.max(0, SECONDS - seconds()) * TICKS_PER_SECOND)
  does(`has let the minion work, and collects ${await collectFromMinion(bot, SITE)} cobblestone from it`)
}

import { AIR } from '../../data/index.ts'
import { at, below, beside, type BlockPos, type Direction, HORIZONTALS, place, type World } from '../../world/index.ts'
import { type BlockEvent, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { neighbour, tagged } from '../blocks/building/support.ts'
import type { Difficulty } from '../ports.ts'
import { rainsAt } from '../sky/daylight.ts'
import {
  fireFor,
  hasFloor,
  hasFuel,
  holdsFire,
  isWatched,
  kindle,
  neighboursOf,
  onSoulBlock,
  scorch,
} from './flames.ts'
import { canBurn, flammabilityOf } from './flammability.ts'
import { primeTnt } from './primed-tnt.ts'

const MAX_AGE = 15
const BURN_ORDER: readonly Direction[] = ['east', 'west', 'down', 'up', 'north', 'south']
const SPREAD_BONUS: Record<Difficulty, number> = { peaceful: 40, easy: 47, normal: 54, hard: 61 }
/** The odds of a young fire by the best fuel on hard. A roll above this needs no look at the blocks. */
const BEST_SPREAD_ODDS = 4
const INFINIBURN = { overworld: 'infiniburn_overworld', the_nether: 'infiniburn_nether', the_end: 'infiniburn_end' }
/** Here fire consumes faster and spreads half as well. */
const HUMID_BIOMES = /^((bamboo_)?jungle|(mangrove_)?swamp|mushroom_fields|(frozen|jagged)_peaks|snowy_slopes)$/

const chanceIn = (world: World) => world.random('fire')

const nearRain = (world: World, pos: BlockPos): boolean =>
  world.weather !== 'clear' && (rainsAt(world, pos) || HORIZONTALS.some((side) => rainsAt(world, beside(pos, side))))

/** The age of a fire that another one starts. */
const inherited = (world: World, age: number): number => Math.min(MAX_AGE, age + Number(chanceIn(world).oneIn(5)))

const tickSoon = ({ edit, world, pos }: BlockEvent) => edit.schedule(pos, chanceIn(world).int(30, 39))

function goesOut(site: BlockSite, age: number): boolean {
  const { world, pos } = site
  if (nearRain(world, pos) && chanceIn(world).chance(0.2 + age * 0.03)) return true
  if (!hasFuel(world, pos)) return !hasFloor(world, pos) || age > 3
  return age === MAX_AGE && chanceIn(world).oneIn(4) && !canBurn(world.blockAt(below(pos)))
}

function burn(event: BlockEvent): void {
  const { edit, world, pos, state } = event
  tickSoon(event)
  if (!isWatched(world, pos)) return
  const age = state.number('age')
  const endless = tagged(event, INFINIBURN[world.dimension.name], neighbour(event, 'down'))
  if (!endless && goesOut(event, age)) return void edit.setBlock(pos, AIR)
  if (age < MAX_AGE && chanceIn(world).oneIn(3)) edit.setBlock(pos, state.with({ age: age + 1 }))
  if (!endless && !hasFuel(world, pos)) return
  const humid = HUMID_BIOMES.test(world.biome)
  for (const side of BURN_ORDER) {
    const rarity = (side === 'up' || side === 'down' ? 250 : 300) - (humid ? 50 : 0)
    consume({ ...event, pos: beside(pos, side), state: neighbour(event, side) }, rarity, age)
  }
  spread(event, age, humid)
}

/** The leaves that hold a new island's promised sapling are spared, and drop it when they decay. */
function consume(fuel: BlockEvent, rarity: number, age: number): void {
  const { edit, world, pos, state } = fuel
  const { burns } = flammabilityOf(state)
  if (burns === 0 || !chanceIn(world).chance(burns / rarity) || world.markAt(pos) === 'sure_sapling') return
  if (state.is('tnt')) return void primeTnt(fuel)
  const flares = chanceIn(world).chance(5 / (age + 10)) && !rainsAt(world, pos)
  if (flares) edit.apply([place(pos, fireFor(fuel, inherited(world, age)))])
  else edit.setBlock(pos, AIR)
}

/** To empty cells beside fuel: one block down or sideways, and up to four upwards. */
function spread(event: BlockEvent, age: number, humid: boolean): void {
  const { game, world, pos } = event
  for (let cell = 0; cell < 54; cell++) {
    const up = Math.floor(cell / 9) - 1
    const roll = chanceIn(world).int(0, 100 * Math.max(1, up) - 1)
    if (roll > BEST_SPREAD_ODDS) continue
    const target = at(pos.x + (cell % 3) - 1, pos.y + up, pos.z + (Math.floor(cell / 3) % 3) - 1)
    const catches = Math.max(...neighboursOf(world, target).map((fuel) => flammabilityOf(fuel).catches))
    const odds = Math.floor((catches + SPREAD_BONUS[game.difficulty]) / (age + 30) / (humid ? 2 : 1))
    if (catches > 0 && odds > 0 && roll <= odds && !nearRain(world, target))
      kindle(event, target, inherited(world, age))
  }
}

export const fire = defineBlocks('fire', {
  survives: holdsFire,
  reshape: (site) => fireFor(site, site.state.number('age')),
  changed(event) {
    if (holdsFire(event)) tickSoon(event)
    else event.edit.setBlock(event.pos, AIR)
  },
  scheduledTick: burn,
  touched: ({ world, entity }) => scorch(world, entity, 'in_fire', 1),
})

export const soulFire = defineBlocks('soul_fire', {
  survives: onSoulBlock,
  touched: ({ world, entity }) => scorch(world, entity, 'in_fire', 2),
})

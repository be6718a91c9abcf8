/** Rain, snow and dripstone. Vanilla's chances are turned into those of the cauldron's own random tick. */
import { blocksMotion, type BlockState } from '../../data/index.ts'
import { above, type BlockPos, type World } from '../../world/index.ts'
import type { BlockEvent } from '../blocks/behaviour.ts'
import { successesIn } from '../farming/elapsed.ts'
import { isSource } from '../fluids/levels.ts'
import { isCold, rainsAt, roofAt } from '../sky/daylight.ts'
import { type Filling, FULL, raised } from './contents.ts'

/** The weather picks a column a third as often as a random tick picks a block. */
const WEATHER_CHANCE = { water: 0.05 / 3, powder_snow: 0.1 / 3 }
const DRIP_CHANCE = { water: 45 / 256, lava: 15 / 256 }
/** The longest fall of a drop, and the longest stalactite that drips. */
const REACH = 10

const hangs = (state: BlockState) => state.is('pointed_dripstone') && state.choice('vertical_direction') === 'down'

/** The source that lies on the block from which a stalactite hangs over the cauldron. */
function dripOnto(world: World, cauldron: BlockPos): 'water' | 'lava' | undefined {
  const isClear = (state: BlockState) => !blocksMotion(state) && !state.fluid && !hangs(state)
  let pos = above(cauldron)
  while (pos.y < cauldron.y + REACH && isClear(world.blockAt(pos))) pos = above(pos)
  const tip = world.blockAt(pos)
  if (!hangs(tip) || tip.choice('thickness') !== 'tip' || tip.fluid) return undefined
  for (let length = 0; hangs(world.blockAt(pos)); pos = above(pos)) if (++length > REACH + 1) return undefined
  const source = world.blockAt(above(pos))
  return isSource(source) ? source.fluid : undefined
}

function fallOnto(world: World, pos: BlockPos): keyof typeof WEATHER_CHANCE | undefined {
  if (world.weather === 'clear' || world.dimension.name !== 'overworld') return undefined
  if (isCold(world)) return roofAt(world, pos.x, pos.z)?.y === pos.y ? 'powder_snow' : undefined
  return rainsAt(world, above(pos)) ? 'water' : undefined
}

function fill({ edit, world, pos }: BlockEvent, filling: Filling): boolean {
  const fuller = raised(world.blockAt(pos), filling)
  return fuller !== undefined && edit.setBlock(pos, fuller).ok
}

export function gather(event: BlockEvent): void {
  const { world, pos } = event
  const random = world.random('cauldrons')
  const [drip, fall] = [dripOnto(world, pos), fallOnto(world, pos)]
  if (fall && random.chance(WEATHER_CHANCE[fall])) fill(event, fall)
  if (drip && random.chance(DRIP_CHANCE[drip]) && fill(event, drip)) {
    world.announce({ kind: 'blockCue', cue: `${drip}Dripped`, pos, data: 0 }, pos)
  }
}

/** Dripstone drips on while nobody is there. There is no weather then. */
export function gatherFor(event: BlockEvent, ticks: number): void {
  const drip = dripOnto(event.world, event.pos)
  if (!drip) return
  for (let drops = successesIn(event.world, ticks, DRIP_CHANCE[drip], FULL); drops > 0; drops--) fill(event, drip)
}

import { blockState } from '../../data/index.ts'
import { above, type Box, eachBlockIn, type Entity, TICKS_PER_SECOND } from '../../world/index.ts'
import { type BlockEvent, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { neighbour, tagged } from '../blocks/building/support.ts'
import { Living } from '../living/living.ts'
import { Body } from '../player/body.ts'
import { rainsAt } from '../sky/daylight.ts'
import { successesIn } from './elapsed.ts'
import { chanceOf } from './sites.ts'

const WET = 7
const WATER_REACH = 4
/** Width times width times height. Chickens, rabbits and most young animals are under it. */
const TRAMPLING_BULK = 0.512
/** For so long after a blow, whoever struck it answers for where the victim lands. */
const BLAME_TICKS = 5 * TICKS_PER_SECOND

function nearWater({ world, pos: { x, y, z } }: BlockSite): boolean {
  const around: Box = [x - WATER_REACH, y, z - WATER_REACH, x + WATER_REACH + 1, y + 2, z + WATER_REACH + 1]
  let found = false
  eachBlockIn(around, (pos) => (found ||= world.blockAt(pos).fluid === 'water'))
  return found
}

/** Dirt is a sixteenth higher, and a client that found its player inside it would let them sink through. */
function revert({ edit, world, pos }: BlockEvent): void {
  if (!edit.setBlock(pos, blockState('dirt')).ok) return
  const top = pos.y + 1
  for (const entity of world.entitiesIn([pos.x, top - 1 / 16, pos.z, pos.x + 1, top, pos.z + 1])) {
    if (!(entity instanceof Living) || entity.position.y < pos.y + 0.5) continue
    if (entity instanceof Body) entity.player.teleport({ ...entity.pose, y: top })
    else entity.position.y = top
  }
}

/** What that many random ticks do, at least one. */
function weather(event: BlockEvent, randomTicks: number, watered: boolean): void {
  const { edit, pos, state } = event
  const moisture = watered ? WET : state.number('moisture') - randomTicks
  if (moisture < 0 && !tagged(event, 'maintains_farmland', neighbour(event, 'up'))) revert(event)
  else edit.setBlock(pos, state.with({ moisture: Math.max(0, moisture) }))
}

function wasPushedByStranger({ world, pos, state }: BlockSite, faller: Entity): boolean {
  const blow = faller instanceof Living ? faller.lastBlow : undefined
  if (!blow || world.age - blow.age > BLAME_TICKS) return false
  return !world.check(blow.damage.cause, { kind: 'place', pos, from: state, to: blockState('dirt') }).ok
}

export const farmland = defineBlocks('farmland', {
  randomTick: (event) => weather(event, 1, nearWater(event) || rainsAt(event.world, above(event.pos))),
  catchUp(event, ticks) {
    const randomTicks = successesIn(event.world, ticks, 1, WET + 1)
    if (randomTicks > 0) weather(event, randomTicks, nearWater(event))
  },
  landedOn(event, distance) {
    const { entity } = event
    if (entity.width ** 2 * entity.height <= TRAMPLING_BULK || wasPushedByStranger(event, entity)) return
    if (chanceOf(event).chance(distance - 0.5)) revert(event)
  },
})

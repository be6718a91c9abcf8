import { z } from 'zod'
import { AIR, blockState, type BlockState, blockType, isFullCube, itemType } from '../../../data/index.ts'
import { above, at, below, type BlockPos, blockPosOf, centreOf, place, shifted, stackOf } from '../../../world/index.ts'
import { spillItems } from '../../entities/drops.ts'
import { dropItems } from '../death.ts'
import type { MobEvent } from '../definition.ts'
import { clearLine } from '../senses.ts'
import { always, type Goal } from './goal.ts'

/** Only a block that has an item, so that it can always be dropped. */
const isPortable = (name: string) => blockType(name) !== undefined && itemType(name) !== undefined

/** A block in a mob's hands, and where it was taken from. */
export const savedLoad = z
  .object({
    block: z.string().refine(isPortable, 'unknown block'),
    from: z.object({ x: z.int(), y: z.int(), z: z.int() }),
  })
  .nullable()
type Carrier = { load: z.infer<typeof savedLoad> }

/** Chances in a tick. */
const TAKES = 1 / 20
const LEAVES = 1 / 2000

/** To the gate this is an explosion's break, so the setting that spares an island's blocks covers it. */
const blast = (pos: BlockPos) => ({ kind: 'blast', pos, state: AIR }) as const

function nearby({ mob, random }: MobEvent, reach: number): BlockPos {
  return blockPosOf(mob.position.offset(random.spread(reach), random.float() * (reach + 1), random.spread(reach)))
}

function pickUp(event: MobEvent<Carrier>): void {
  const { mob, game, world, edit } = event
  const pos = nearby(event, 2)
  const { name } = world.blockAt(pos)
  if (!game.data.tags.has('block', 'enderman_holdable', name) || !isPortable(name)) return
  if (world.markAt(pos) || world.blockEntityAt(pos)) return
  const [hands, middle] = [centreOf({ ...blockPosOf(mob.position), y: pos.y }), centreOf(pos)]
  const outside = 0.51 / Math.max(1, Math.abs(hands.x - middle.x), Math.abs(hands.z - middle.z))
  const side = at(middle.x + (hands.x - middle.x) * outside, middle.y, middle.z + (hands.z - middle.z) * outside)
  if (clearLine(world, hands, side) && edit.apply([blast(pos)]).ok)
    mob.update(world, { load: { block: name, from: pos } })
}

/** False unless the cell is empty, nobody is in it, and the block can stay there. */
function put({ game, world, edit }: MobEvent, pos: BlockPos, state: BlockState): boolean {
  if (!world.contains(pos) || !world.blockAt(pos).isAir) return false
  if (world.entitiesIn(shifted([0, 0, 0, 1, 1, 1], pos)).some((other) => other.blocksBuilding)) return false
  if (game.behaviourOf(state).survives?.({ game, world, pos, state }) === false) return false
  // It may have been a player's, and must not count as new when it is mined.
  return edit.apply([place(pos, state, { origin: 'placed' })]).ok
}

function setDown(event: MobEvent<Carrier>, block: string): void {
  const { mob, world, edit } = event
  const pos = nearby(event, 1)
  const floor = world.blockAt(below(pos))
  if (!isFullCube(floor) || floor.is('bedrock') || !edit.checkAll([blast(pos)]).ok) return
  if (put(event, pos, blockState(block))) mob.update(world, { load: null })
}

/** Moves blocks about. The block and the hands change in one tick, so a save holds it exactly once. */
export const carryBlocks = (): Goal<Carrier> =>
  always((event) => {
    const { load } = event.mob.state
    if (!event.random.chance(load ? LEAVES : TAKES)) return
    event.world.edit(event.mob.ownCause, (edit) =>
      load ? setDown({ ...event, edit }, load.block) : pickUp({ ...event, edit }),
    )
  })

function isSafeToDrop({ mob, world }: MobEvent): boolean {
  const { x, y, z } = blockPosOf(mob.position)
  return !mob.inLava && [0, 1, 2].some((depth) => world.blockAt(at(x, y - depth, z)).boxes.length > 0)
}

/**
 * For a carrier that dies or leaves the world. A player's kill over firm ground drops the block. Otherwise it goes back where it was
 * taken from, or failing that on top of that column as an item.
 */
export function giveBack(event: MobEvent<Carrier>): void {
  const { mob, game, world, edit } = event
  const { load } = mob.state
  if (!load) return
  mob.update(world, { load: null })
  const stacks = [stackOf(load.block)]
  if (!mob.alive && world.age < mob.playersKillUntil && isSafeToDrop(event)) return dropItems(event, stacks)
  if (put(event, load.from, blockState(load.block))) return
  const top = world.highestBlockAt(load.from.x, load.from.z, ({ boxes }) => boxes.length > 0)
  spillItems(game, edit, top ? above(top) : load.from, stacks, false)
}

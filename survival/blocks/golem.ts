import { at, below, beside, type BlockPos, refuse, remove, type Verdict } from '../../world/index.ts'
import type { Horizontal, World } from '../../world/index.ts'
import type { BlockEvent } from './behaviour.ts'

/** The four iron blocks under a head, if they make a T with nothing beside its head and foot. */
function bodyUnder(world: World, head: BlockPos, side: Horizontal): BlockPos[] | undefined {
  const [chest, foot] = [below(head), below(below(head))]
  const flanks = (pos: BlockPos) => [beside(pos, side), beside(pos, side, -1)]
  const body = [foot, chest, ...flanks(chest)]
  const clear = [...flanks(head), ...flanks(foot)].every((pos) => world.blockAt(pos).isAir)
  return clear && body.every((pos) => world.blockAt(pos).is('iron_block')) ? body : undefined
}

/** For a carved pumpkin that has just been put at `pos`. Undefined if it tops no iron golem; if refused, the blocks stay. */
export function raiseGolem({ game, world, edit, pos }: Omit<BlockEvent, 'state'>): Verdict | undefined {
  const body = bodyUnder(world, pos, 'east') ?? bodyUnder(world, pos, 'south')
  if (!body) return undefined
  const golem = game.mobs.create(game, world, 'iron_golem', at(pos.x + 0.5, pos.y - 2, pos.z + 0.5), 'built')
  if (!golem) return refuse('too-many-mobs')
  const blocks = [pos, ...body].map((each) => ({ pos: each, block: world.blockAt(each) }))
  const allowed = edit.check({ kind: 'spawn', entity: golem })
  const verdict = allowed.ok ? edit.apply(blocks.map((each) => remove(each.pos))) : allowed
  if (!verdict.ok) return verdict
  for (const each of blocks) world.announce({ kind: 'blockBroken', ...each }, each.pos)
  return edit.spawn(golem)
}

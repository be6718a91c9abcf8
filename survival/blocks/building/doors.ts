import { type BlockState, hingeSoundOf, isFullCube, type Properties } from '../../../data/index.ts'
import {
  above,
  alter,
  beside,
  type BlockPos,
  centreOf,
  clockwise,
  counterClockwise,
  NORMALS,
  opposite,
  type Verdict,
} from '../../../world/index.ts'
import {
  type BlockClick,
  type BlockEvent,
  type BlockFamily,
  type BlockSite,
  defineBlocks,
  type Placement,
} from '../behaviour.ts'
import { isWall } from './fences.ts'
import { bothHalves, isLower, twoTall } from './pairs.ts'
import { headingOf, hitOf, isHorizontal, placedAs, placedWith, replacesClicked } from './placing.ts'
import { halfAimedAt } from './slab.ts'
import { facing, heldBy, neighbour } from './support.ts'

/** Opens or shuts a block, together with its other half. Iron does not move by hand. */
function swing(event: BlockEvent & BlockClick, turn: Properties = {}): Verdict | undefined {
  const { game, world, edit, pos, state, player } = event
  if (state.name.startsWith('iron_')) return undefined
  const open = !state.flag('open')
  const partner = game.behaviourOf(state).partner?.(event)
  const halves = partner && world.blockAt(partner).type === state.type ? [pos, partner] : [pos]
  const verdict = edit.apply(halves.map((half) => alter(half, world.blockAt(half).with({ open, ...turn }))))
  if (!verdict.ok) return verdict
  const pitch = 0.9 + world.random('sounds').float() * 0.1
  world.playSound(hingeSoundOf(state.name, open), centreOf(pos), { pitch, except: player.body })
  return verdict
}

/** Away from a door alongside, else on the side with more wall, else on the side that was clicked. */
function hingeOf(placement: Placement): 'left' | 'right' {
  const { world, pos } = placement
  const right = clockwise(headingOf(placement))
  const rightOverLeft = (counts: (state: BlockState) => boolean, level: BlockPos) =>
    Number(counts(world.blockAt(beside(level, right)))) - Number(counts(world.blockAt(beside(level, right, -1))))
  const doors = rightOverLeft((state) => state.name.endsWith('_door') && isLower(state), pos)
  const walls = rightOverLeft(isFullCube, pos) + rightOverLeft(isFullCube, above(pos))
  if (doors < 0 || walls > 0) return 'right'
  if (doors > 0 || walls < 0) return 'left'
  const { x, z } = hitOf(placement)
  return (x - 0.5) * NORMALS[right].x + (z - 0.5) * NORMALS[right].z > 0 ? 'right' : 'left'
}

const door = defineBlocks(/_door$/, {
  ...twoTall,
  placement: (placement) =>
    bothHalves(placement, placement.state.with({ facing: headingOf(placement), hinge: hingeOf(placement) })),
  survives: (site) => !isLower(site.state) || heldBy(site, 'down'),
  use: swing,
})

const trapdoor = defineBlocks(/_trapdoor$/, {
  placement: placedWith((placement) => {
    const { face } = placement
    if (isHorizontal(face) && !replacesClicked(placement)) return { facing: face, half: halfAimedAt(placement) }
    return { facing: opposite(headingOf(placement)), half: face === 'up' ? 'bottom' : 'top' }
  }),
  use: swing,
})

function loweredInWall(site: BlockSite): BlockState {
  const ends = [clockwise(facing(site.state)), counterClockwise(facing(site.state))]
  return site.state.with({ in_wall: ends.some((side) => isWall(neighbour(site, side))) })
}

const gate = defineBlocks(/_fence_gate$/, {
  placement: placedAs((p) => loweredInWall({ ...p, state: p.state.with({ facing: headingOf(p) }) })),
  reshape: loweredInWall,
  use(event) {
    // A gate opens away from the player.
    const turns = !event.state.flag('open') && facing(event.state) === opposite(headingOf(event))
    return swing(event, turns ? { facing: headingOf(event) } : {})
  },
})

export const doors: readonly BlockFamily[] = [door, trapdoor, gate]

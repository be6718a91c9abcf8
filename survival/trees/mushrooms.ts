/** Huge mushrooms, which only bone meal grows. */
import { blockState, type Properties } from '../../data/index.ts'
import { ALLOWED, below, type BlockPos, HORIZONTALS, NORMALS, type Verdict } from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { bySide } from '../blocks/building/support.ts'
import { fertilise } from './growing.ts'
import { raised, shifted, Sketch, square } from './sketch.ts'

const BONE_MEAL_CHANCE = 0.4

interface HugeMushroom {
  /** How far round the stem it must be clear at each level. */
  readonly room: (level: number) => number
  /** The blocks of a cap on the cell above the stem, each with the faces that show skin. */
  readonly cap: (top: BlockPos) => { pos: BlockPos; skin: Properties }[]
}

const inPlate = (x: number, z: number) => Math.max(Math.abs(x), Math.abs(z)) <= 3 && Math.abs(x * z) < 9

const brown: HugeMushroom = {
  room: (level) => (level <= 3 ? 0 : 3),
  cap: (top) =>
    square(-3, 3)
      .filter(([x, z]) => inPlate(x, z))
      .map(([x, z]) => ({
        pos: shifted(top, x, 0, z),
        skin: bySide(HORIZONTALS, (side) => !inPlate(x + NORMALS[side].x, z + NORMALS[side].z)),
      })),
}

const WALLS = square(-2, 2).filter(([x, z]) => (Math.abs(x) === 2) !== (Math.abs(z) === 2))

/** A roof of 3 x 3 over four walls. */
const red: HugeMushroom = {
  room: () => 0,
  cap: (top) =>
    [square(-1, 1), WALLS, WALLS, WALLS].flatMap((cells, down) =>
      cells.map(([x, z]) => ({
        pos: shifted(top, x, -down, z),
        skin: { up: down <= 1, west: x < 0, east: x > 0, north: z < 0, south: z > 0 },
      })),
    ),
}

function growHuge(event: BlockEvent): Verdict {
  const { edit, pos: foot, state } = event
  const { room, cap } = state.is('red_mushroom') ? red : brown
  const sketch = new Sketch(event, [foot])
  if (!sketch.isIn(below(foot), `huge_${state.name}_can_place_on`)) return ALLOWED
  const height = sketch.random.int(4, 6) * (sketch.random.oneIn(12) ? 2 : 1)
  const isClear = (pos: BlockPos) => sketch.blockAt(pos).isAir || (sketch.isIn(pos, 'leaves') && sketch.isOpen(pos))
  for (let level = 0; level <= height; level++) {
    if (!square(-room(level), room(level)).every(([x, z]) => isClear(shifted(foot, x, level, z)))) return ALLOWED
  }
  const stem = blockState('mushroom_stem', { up: false, down: false })
  for (let level = 0; level < height; level++) sketch.grow(raised(foot, level), stem)
  for (const { pos, skin } of cap(raised(foot, height)))
    sketch.grow(pos, blockState(`${state.name}_block`, { down: false, ...skin }))
  return edit.apply(sketch.changes)
}

export const hugeMushrooms = defineBlocks(['red_mushroom', 'brown_mushroom'], {
  boneMeal: (event) => fertilise(event, BONE_MEAL_CHANCE, growHuge),
})

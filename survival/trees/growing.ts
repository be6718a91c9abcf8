import { ALLOWED, type Verdict } from '../../world/index.ts'
import type { BlockEvent } from '../blocks/behaviour.ts'
import { quartet, shifted, Sketch, square } from './sketch.ts'
import { SPECIES } from './species.ts'
import { drawTree } from './tree.ts'

/** A square of four like plants that this one is part of. */
function fourOf({ world, pos, state }: BlockEvent) {
  return square(0, 1)
    .map(([x, z]) => quartet(shifted(pos, -x, 0, -z)))
    .find((cells) => cells.every((cell) => world.blockAt(cell).type === state.type))
}

/** Tries once to turn a sapling into a tree, whole or not at all. To have no room is not a refusal. */
export function growTree(event: BlockEvent): Verdict {
  const { alone, inFours } = SPECIES.get(event.state.name)!
  const four = inFours && fourOf(event)
  const seedlings = four ?? [event.pos]
  const sketch = new Sketch(event, seedlings)
  const tree = (four ? inFours : alone)?.(sketch.random)
  return tree && drawTree(sketch, tree, seedlings) ? event.edit.apply(sketch.changes) : ALLOWED
}

/** Bone meal that works with that chance, and is used up either way. */
export function fertilise(event: BlockEvent, chance: number, effect: (event: BlockEvent) => Verdict): Verdict {
  return event.world.random('trees').chance(chance) ? effect(event) : ALLOWED
}

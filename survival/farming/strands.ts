import { blockState } from '../../data/index.ts'
import { beside, place, type Random, type Verdict } from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { neighbour } from '../blocks/building/support.ts'
import { growing, isUnripe } from './growth.ts'
import { chanceOf, endOf, mayGrowAt } from './sites.ts'

/** A tip of this age grows no further by itself. */
export const SPENT_AGE = 25
const BERRY_CHANCE = 0.11

interface Strand {
  readonly way: 'up' | 'down'
  readonly chance: number
  /** How many blocks bone meal adds, if it does. */
  readonly fed?: (random: Random) => number
}

/** One block for sure, and each further one less likely than the last. */
function netherSpurt(random: Random): number {
  let blocks = 0
  for (let chance = 1; random.chance(chance); chance *= 0.826) blocks++
  return blocks
}

/** By the name of the tip. The blocks behind it are `<name>_plant`. */
export const STRANDS: Readonly<Record<string, Strand>> = {
  kelp: { way: 'up', chance: 0.14, fed: () => 1 },
  twisting_vines: { way: 'up', chance: 0.1, fed: netherSpurt },
  weeping_vines: { way: 'down', chance: 0.1, fed: netherSpurt },
  cave_vines: { way: 'down', chance: 0.1 },
}

function strand(name: string, { way, chance, fed }: Strand): BlockFamily[] {
  const forms = [name, `${name}_plant`]
  const tip = (event: BlockEvent) => endOf(event, way, (state) => forms.includes(state.name))

  function hasRoom(end: BlockEvent): boolean {
    const next = neighbour(end, way)
    return (
      end.state.is(name) && (name === 'kelp' ? next.is('water') : next.isAir) && mayGrowAt(end, beside(end.pos, way))
    )
  }

  function step(end: BlockEvent): Verdict {
    const { edit, pos, state } = end
    const fruiting = (berries: boolean) => (state.has('berries') ? { berries } : undefined)
    const age = Math.min(SPENT_AGE, state.number('age') + 1)
    return edit.apply([
      place(pos, blockState(`${name}_plant`, fruiting(state.flag('berries')))),
      place(beside(pos, way), state.with({ age, ...fruiting(chanceOf(end).chance(BERRY_CHANCE)) })),
    ])
  }

  function boneMeal(event: BlockEvent): Verdict | undefined {
    let verdict: Verdict | undefined
    for (let left = fed?.(chanceOf(event)) ?? 0; left > 0 && hasRoom(tip(event)); left--) verdict = step(tip(event))
    return verdict
  }

  return [
    defineBlocks(name, growing({ grows: isUnripe, chance: (end) => (hasRoom(end) ? chance : 0), step, tip })),
    defineBlocks(forms, fed ? { boneMeal } : {}),
  ]
}

/** Kelp, and the vines that grow at one end. */
export const strands: readonly BlockFamily[] = Object.entries(STRANDS).flatMap(([name, kind]) => strand(name, kind))

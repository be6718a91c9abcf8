import { blockState, type BlockState } from '../../data/index.ts'
import type { Player } from '../../survival/index.ts'
import { ADMIN, at, type BlockChange, below, place } from '../../world/index.ts'

/** The lowest deck lies above the starter island's tree, and each reaches this far from the middle. */
const DECKS = { y: 81, count: 2, spacing: 3, reach: 48 }
/** Clocks put down in one tick, so that building them is no load of its own. */
const BUILT_PER_TICK = 8

/** Two observers that set each other off, with dust and a repeater that lead to a lamp or a piston. */
function clock(index: number): BlockState[] {
  const end = index % 4 ? blockState('redstone_lamp') : blockState('sticky_piston', { facing: 'east' })
  return [
    blockState('observer', { facing: 'east' }),
    blockState('observer', { facing: 'west' }),
    ...Array.from({ length: 5 }, () => blockState('redstone_wire', { east: 'side', west: 'side' })),
    blockState('repeater', { facing: 'west' }),
    end,
    blockState('dirt'),
  ]
}
const CLOCK = { length: 12, width: 2 }

function* clocks(): Generator<BlockChange[]> {
  const { y, count, spacing, reach } = DECKS
  let index = 0
  for (let deck = 0; deck < count; deck++) {
    for (let z = -reach; z < reach; z += CLOCK.width) {
      for (let x = -reach; x < reach; x += CLOCK.length) {
        yield clock(index++).flatMap((state, step) => {
          const pos = at(x + step, y + deck * spacing, z)
          return [place(below(pos), blockState('stone')), place(pos, state)]
        })
      }
    }
  }
}

/** Fills the sky of a player's island with redstone clocks. */
export class ClockIsland {
  private readonly unbuilt = clocks()
  private built = 0
  private since = { age: 0, beat: 0 }

  constructor(private readonly player: Player) {}

  /** `pace` is the share of their speed that the clocks have kept since the last lap. */
  lap() {
    const { age, beat } = this.player.world
    const pace = (beat - this.since.beat) / (age - this.since.age)
    this.since = { age, beat }
    return { owner: this.player.name, clocks: this.built, pace }
  }

  tick(): void {
    this.player.world.edit(ADMIN, (edit) => {
      for (let i = 0; i < BUILT_PER_TICK; i++) {
        const next = this.unbuilt.next()
        if (!next.done && edit.apply(next.value).ok) this.built++
      }
    })
  }
}

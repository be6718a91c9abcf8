import type { Coordination } from '../../storage/index.ts'
import { MAP_INDEX_KEY, type MapIds } from '../../survival/index.ts'
import type { Tasks } from '../game/tasks.ts'

const BLOCK = 256

/** Map ids that are this node's alone, reserved a block ahead. Those that it has not used when it stops stay unused. */
export class ReservedMapIds implements MapIds {
  private readonly free: number[] = []
  private asking = false

  constructor(
    private readonly coordination: Coordination,
    private readonly tasks: Tasks,
  ) {}

  get next(): number | undefined {
    return this.free[0]
  }

  useNext(): void {
    this.free.shift()
  }

  mayBeUsed(id: number): boolean {
    return !this.free.includes(id)
  }

  /** Call once a second. */
  topUp(): void {
    if (this.asking || this.free.length >= BLOCK / 2) return
    this.asking = true
    this.tasks.whenDone(this.coordination.reserve(MAP_INDEX_KEY, 'nextId', BLOCK), (outcome) => {
      this.asking = false
      if (outcome.ok) this.free.push(...Array.from({ length: BLOCK }, (_, i) => outcome.value + i))
    })
  }
}

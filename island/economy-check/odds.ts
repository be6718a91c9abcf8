/** What a loot table drops on average, found by rolling it. */
import { type ItemStack, Random } from '../../world/index.ts'
import { factsOf } from './stacks.ts'
import type { Amounts, Fact } from './steps.ts'

/** A table with more outcomes than this is sampled instead, until it has had that many rolls or draws. */
const MAX_OUTCOMES = 256
const [SAMPLES, MAX_SAMPLE_DRAWS] = [4000, 16_000]
/** Draws and dropped stacks, for all tables together. */
const MAX_WORK = 2_000_000

type Roll = (random: Random) => readonly ItemStack[]

/** Takes each way through a roll's draws in turn, like an odometer. */
class EveryWay extends Random {
  /** The chance of the way now taken. */
  weight = 1
  /** False once a draw has had more results than can be listed. */
  countable = true
  draws = 0
  private readonly way: { taken: number; of: number }[] = []
  private depth = 0

  override chance(probability: number): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1
    const holds = this.fork(2) === 0
    this.weight *= holds ? probability : 1 - probability
    return holds
  }

  override int(min: number, max: number): number {
    this.weight /= max - min + 1
    return min + this.fork(max - min + 1)
  }

  override float(): number {
    this.countable = false
    return super.float()
  }

  /** False when every way has been taken. */
  next(): boolean {
    ;[this.weight, this.depth] = [1, 0]
    for (let last = this.way.at(-1); last; last = this.way.at(-1)) {
      if (++last.taken < last.of) return true
      this.way.pop()
    }
    return false
  }

  private fork(of: number): number {
    this.draws++
    return (this.way[this.depth++] ??= { taken: 0, of }).taken
  }
}

class Counted extends Random {
  draws = 0

  override int(min: number, max: number): number {
    this.draws++
    return super.int(min, max)
  }

  override float(): number {
    this.draws++
    return super.float()
  }
}

export class Odds {
  private work = 0

  /** Once it is true, tables count as dropping nothing. */
  get exhausted(): boolean {
    return this.work > MAX_WORK
  }

  /** Exact for a small table, and from a seeded sample for a large one. */
  of(roll: Roll): Amounts {
    return this.exhausted ? new Map() : (this.listed(roll) ?? this.sampled(roll))
  }

  private listed(roll: Roll): Amounts | undefined {
    const [random, means] = [new EveryWay(0), new Map<Fact, number>()]
    let finished = false
    for (
      let ways = 0;
      !finished && ways < MAX_OUTCOMES && random.countable && random.draws < MAX_SAMPLE_DRAWS;
      ways++
    ) {
      const stacks = roll(random)
      this.add(means, stacks, random.weight)
      finished = !random.next()
    }
    this.work += random.draws
    return finished && random.countable ? means : undefined
  }

  private sampled(roll: Roll): Amounts {
    const [random, sums] = [new Counted(0), new Map<Fact, number>()]
    let rolls = 0
    for (; rolls < SAMPLES && random.draws < MAX_SAMPLE_DRAWS && !this.exhausted; rolls++)
      this.add(sums, roll(random), 1)
    this.work += random.draws
    return new Map([...sums].map(([dropped, sum]) => [dropped, sum / rolls]))
  }

  private add(sums: Map<Fact, number>, stacks: readonly ItemStack[], weight: number): void {
    this.work += stacks.length
    for (const stack of stacks) {
      for (const dropped of factsOf(stack)) sums.set(dropped, (sums.get(dropped) ?? 0) + stack.count * weight)
    }
  }
}

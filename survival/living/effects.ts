import { type Dose, effectColour } from '../../data/index.ts'
import type { ShownEffect } from '../ports.ts'

type Running = { -readonly [K in keyof Dose]: Dose[K] }

const lengthOf = ({ ticks }: Dose) => (ticks === -1 ? Infinity : ticks)
const covers = (a: Dose, b: Dose) => a.amplifier >= b.amplifier && lengthOf(a) >= lengthOf(b)

/** The effects on one player or mob. Change them through `Living`, which acts on the change. */
export class Effects {
  /** Strongest first, and at most one of each amplifier. A weaker one that lasts longer runs on unseen. */
  private readonly active = new Map<string, Running[]>()
  private shownList: readonly ShownEffect[] = []

  /** The same array until an effect begins, ends or is replaced. Its ticks count down. */
  get shown(): readonly ShownEffect[] {
    return this.shownList
  }

  get colours(): number[] {
    return this.shownList.flatMap(({ effect, hidden }) => (hidden ? [] : effectColour(effect)!))
  }

  /** What Speed and Slowness multiply the pace by. */
  get speedFactor(): number {
    return Math.max(0, (1 + 0.2 * this.level('speed')) * (1 - 0.15 * this.level('slowness')))
  }

  /** What Strength and Weakness add to a melee blow. */
  get attackBonus(): number {
    return 3 * this.level('strength') - 4 * this.level('weakness')
  }

  /** 1 for level I, and 0 without the effect. */
  level(effect: string): number {
    return (this.active.get(effect)?.[0]!.amplifier ?? -1) + 1
  }

  /** False if what shows stays as it was. */
  add(dose: Dose): boolean {
    const running = this.active.get(dose.effect) ?? []
    if (dose.ticks === 0 || running.some((other) => covers(other, dose))) return false
    const added = { ...dose }
    const kept = [...running.filter((other) => !covers(dose, other)), added].sort((a, b) => b.amplifier - a.amplifier)
    this.active.set(dose.effect, kept)
    if (kept[0] === added) this.reshow()
    return kept[0] === added
  }

  /** One effect, or all. False if there was none. */
  remove(effect?: string): boolean {
    const { size } = this.active
    if (effect === undefined) this.active.clear()
    else this.active.delete(effect)
    if (this.active.size < size) this.reshow()
    return this.active.size < size
  }

  /** Counts one tick off. True if an effect ended. */
  countDown(): boolean {
    let ended = false
    for (const [effect, running] of this.active) {
      for (const dose of running) if (dose.ticks > 0) dose.ticks--
      if (running[0]!.ticks !== 0) continue
      ended = true
      running.shift()
      if (running.length === 0) this.active.delete(effect)
    }
    if (ended) this.reshow()
    return ended
  }

  save(): Running[] {
    return [...this.active.values()].flat().map((dose) => ({ ...dose }))
  }

  private reshow(): void {
    this.shownList = Array.from(this.active.values(), (running) => running[0]!)
  }
}

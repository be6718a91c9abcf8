import type { ShownEffect } from '../ports.ts'

/** The effects on one player or mob. */
export class Effects {
  private readonly active = new Map<string, { amplifier: number; ticks: number }>()
  private shownList: readonly ShownEffect[] = []

  /** The same array until an effect begins, ends or is replaced. */
  get shown(): readonly ShownEffect[] {
    return this.shownList
  }

  /** 1 for level I, and 0 without the effect. */
  level(effect: string): number {
    return (this.active.get(effect)?.amplifier ?? -1) + 1
  }
}

import { z } from 'zod'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { type UpgradeKind, UPGRADES, type UpgradesData } from './data.ts'

/** Which level of each upgrade an island has, and what that gives. Level 1 is the start, and each step adds one. */
export class Levels {
  private readonly saved

  constructor(private readonly sky: Skyblock) {
    this.saved = sky.directory.section(
      'upgrades',
      z.object({ levels: z.record(z.string(), z.int().min(1)).default({}) }),
    )
  }

  get data(): UpgradesData {
    return this.sky.realm.progression.of(UPGRADES)
  }

  /** Steps that the operator's settings have made useless count as had. */
  of(record: IslandRecord, kind: UpgradeKind): number {
    const { data } = this
    if (kind === 'size') return 2 + data.size.steps.findLastIndex(({ size }) => size <= record.size)
    const bought = Math.min(this.saved.of(record).levels[kind] ?? 1, data[kind].steps.length + 1)
    if (kind !== 'members') return bought
    const start = this.sky.realm.settings.teams.size
    return Math.max(bought, 2 + data.members.steps.findLastIndex(({ members }) => members <= start))
  }

  /** To a level above the present one. */
  raise(record: IslandRecord, kind: UpgradeKind, level: number): void {
    if (kind === 'size') this.sky.directory.update(record, () => ({ size: this.size(record, level) }))
    else this.saved.update(record, ({ levels }) => ({ levels: { ...levels, [kind]: level } }))
  }

  size(record: IslandRecord, level: number): number {
    return Math.max(record.size, this.data.size.steps[level - 2]?.size ?? 0)
  }

  members(record: IslandRecord, level = this.of(record, 'members')): number {
    return Math.max(this.sky.realm.settings.teams.size, this.data.members.steps[level - 2]?.members ?? 0)
  }

  limits(record: IslandRecord, level = this.of(record, 'limits')): UpgradesData['limits']['start'] {
    return this.data.limits.steps[level - 2] ?? this.data.limits.start
  }

  warps(record: IslandRecord, level = this.of(record, 'warps')): number {
    return (this.data.warps.steps[level - 2] ?? this.data.warps.start).warps
  }

  generator(record: IslandRecord, level = this.of(record, 'generator')): UpgradesData['generator']['start'] {
    return this.data.generator.steps[level - 2] ?? this.data.generator.start
  }
}

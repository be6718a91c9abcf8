import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'

export class Points {
  constructor(readonly sky: Skyblock) {}

  set(record: IslandRecord, source: 'quests' | 'blueprints', points: number): void {
    this.sky.directory.update(record, (now) => ({ points: { ...now.points, [source]: points } }))
  }

  add(record: IslandRecord, source: 'quests' | 'blueprints', points: number): void {
    this.set(record, source, this.sky.directory.byId(record.id)!.points[source] + points)
  }

  helpersChanged(_record: IslandRecord): void {}
}

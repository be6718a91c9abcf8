import { z } from 'zod'
import type { Template } from '../../data/index.ts'
import type { Island } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { POINTS } from './data.ts'

function countsIn({ blocks }: Template): Record<string, number> {
  const counts: Record<string, number> = {}
  for (const { block } of blocks) counts[block.name] = (counts[block.name] ?? 0) + 1
  return counts
}

/** What an island's blocks are worth, from the counts that its world keeps. */
export class BlockWorth {
  /** The template's blocks are kept as counts, so that they follow a change of values but not one of the template. */
  private readonly starter

  constructor(private readonly sky: Skyblock) {
    this.starter = sky.directory.section(
      'starter',
      z.object({ blocks: z.record(z.string(), z.int().min(0)).optional() }),
    )
  }

  /** Notes what the island began with, unless that is known. Without its template, it is left for a later load. */
  noteTemplate(record: IslandRecord): void {
    if (this.starter.of(record).blocks) return
    const template = this.templateOf(record)
    if (template) this.starter.update(record, () => ({ blocks: countsIn(template) }))
  }

  ofTemplate(record: IslandRecord): number {
    const { blocks } = this.starter.of(record)
    return this.sum((name) => blocks?.[name] ?? 0)
  }

  /** Less the template's worth, so it can be negative. */
  of({ world, record }: Island): number {
    return this.sum((name) => world.countOf(name)) - this.ofTemplate(record)
  }

  private sum(countOf: (block: string) => number): number {
    let total = 0
    for (const [name, value] of this.sky.realm.progression.of(POINTS).values) total += value * countOf(name)
    return total
  }

  private templateOf({ type }: IslandRecord): Template | undefined {
    try {
      return this.sky.realm.types.template(type)
    } catch {
      return undefined
    }
  }
}

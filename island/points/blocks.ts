import { z } from 'zod'
import type { Template } from '../../data/index.ts'
import type { Island, IslandPlace } from '../island.ts'
import { DIMENSION_NAMES, type DimensionName } from '../place.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { POINTS } from './data.ts'

function countsIn({ blocks }: Template): Record<string, number> {
  const counts: Record<string, number> = {}
  for (const { block } of blocks) counts[block.name] = (counts[block.name] ?? 0) + 1
  return counts
}

const counts = z.record(z.string(), z.int().min(0)).optional()
const starterSchema = z.object({ blocks: counts, the_nether: counts, the_end: counts })

const keyOf = (dimension: DimensionName) => (dimension === 'overworld' ? ('blocks' as const) : dimension)

/** What an island's blocks are worth, from the counts that its worlds keep. */
export class BlockWorth {
  /** The templates' blocks are kept as counts, so that they follow a change of values but not one of a template. */
  private readonly starter

  constructor(private readonly sky: Skyblock) {
    this.starter = sky.directory.section('starter', starterSchema)
  }

  /** Notes what the place began with. Without its template, that is left for a later load. */
  noteTemplate(place: IslandPlace): void {
    const template = this.templateOf(place)
    if (template) this.starter.update(place.island.record, () => ({ [keyOf(place.dimension)]: countsIn(template) }))
  }

  /** Notes what is not known yet, and forgets the worlds that a restore has taken away. */
  review(island: Island): void {
    for (const dimension of DIMENSION_NAMES) {
      const [place, key] = [island.placeIn(dimension), keyOf(dimension)]
      const known = this.starter.of(island.record)[key] !== undefined
      if (place && !known) this.noteTemplate(place)
      if (!place && known) this.starter.update(island.record, () => ({ [key]: undefined }))
    }
  }

  /** Of all its worlds. */
  ofTemplate(record: IslandRecord): number {
    const all = Object.values(this.starter.of(record))
    return this.sum((name) => all.reduce((count, blocks) => count + (blocks?.[name] ?? 0), 0))
  }

  /** Less the templates' worth, so it can be negative. */
  of(island: Island): number {
    return this.sum((name) => island.countOf(name)) - this.ofTemplate(island.record)
  }

  private sum(countOf: (block: string) => number): number {
    let total = 0
    for (const [name, value] of this.sky.realm.progression.of(POINTS).values) total += value * countOf(name)
    return total
  }

  private templateOf({ dimension, island }: IslandPlace): Template | undefined {
    try {
      return this.sky.realm.types.template(dimension === 'overworld' ? island.record.type : dimension)
    } catch {
      return undefined
    }
  }
}

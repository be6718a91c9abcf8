import type { Player } from '../../survival/index.ts'
import { blockPosOf } from '../../world/index.ts'
import { worldIdOf } from '../island.ts'
import { type IslandRecord, teamOf } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { figuresOf } from './figures.ts'

/** Writes an island's figures in the reader's chat. Only its owner is told where it is. */
export function tellInfo(sky: Skyblock, reader: Player, record: IslandRecord): void {
  const figures = figuresOf(sky, reader, record)
  const names = teamOf(record).map(({ name }) => name)
  const lines = [
    figures.owner,
    figures.level,
    `${figures.points} (${figures.sources.join(', ')})`,
    `${figures.team} (${names.join(', ')})`,
    figures.access,
    figures.area,
    figures.biome,
    ...(record.kind === 'player' ? [figures.visits, figures.rating] : []),
    figures.minions,
  ]
  reader.say('hint', 'info-title', { island: record.name })
  for (const line of lines) reader.say('plain', 'info-line', { line })
  if (reader.id !== record.ownerId) return
  const { x, y, z } = blockPosOf(record.spawn)
  reader.say('plain', 'info-position', { position: `${x} ${y} ${z}`, world: worldIdOf(record) })
}

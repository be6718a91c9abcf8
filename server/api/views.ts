/** Copies for callers, so that nothing they are given can change the game. */
import type { Language } from '../../data/index.ts'
import { type IslandRecord, levelOf, type Skyblock, teamOf, totalPoints } from '../../island/index.ts'
import type { Island, Person, Text } from './types.ts'

const MAX_TEXT = 4096

export const personView = ({ id, name }: Person): Person => ({ id, name })

export function islandView({ money }: Skyblock, record: IslandRecord): Island {
  const { id, kind, name, access } = record
  const team = teamOf(record).map(personView)
  const { coins, crystals } = money.balance({ island: record })
  return {
    id,
    kind,
    name,
    owner: team[0]!,
    team,
    access,
    level: levelOf(record),
    points: totalPoints(record),
    bank: { coins, crystals },
  }
}

export const textIn = (language: Language, text: Text): string =>
  (typeof text === 'string' ? text : text[language]).slice(0, MAX_TEXT)

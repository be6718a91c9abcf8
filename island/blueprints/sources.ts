import { POINTS } from '../points/data.ts'
import type { Progression, Reader } from '../progression/data-file.ts'
import { QUESTS } from '../quests/data.ts'

/** One line for each quest and level in the loaded data whose reward holds that item. */
export function sourcesOf(progression: Progression, item: string, reader: Reader): string[] {
  const quests = [...progression.of(QUESTS).all.values()].filter(({ reward }) => item in reward.items)
  const levels = Object.entries(progression.of(POINTS).rewards.items).filter(([, items]) => item in items)
  return [
    ...quests.map(({ name }) => reader.translate('blueprints-from-quest', { name: name[reader.language] })),
    ...levels.map(([level]) => reader.translate('blueprints-from-level', { level: Number(level) })),
  ]
}

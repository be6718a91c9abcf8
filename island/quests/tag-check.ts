import type { Tags } from '../../recipes/index.ts'
import type { Realm } from '../realm.ts'
import { QUESTS, type QuestsData } from './data.ts'
import { membersOf } from './names.ts'

function warningsAbout({ all }: QuestsData, tags: Tags): string[] {
  return [...all.values()].flatMap(({ key, goal: { parts, registry } }) =>
    parts
      .flat()
      .filter((name) => name.startsWith('#') && membersOf(tags, registry, [name]).size === 0)
      .map(
        (name) => `quests.yml: ${key} names ${name}, which matches nothing: no loaded ${registry} tag has that name`,
      ),
  )
}

/** Logs the goals' tags that have no members: all of them for each load of the file, and new ones when the packs change. */
export class TagCheck {
  private seen: { data: QuestsData; tags: Tags; warnings: readonly string[] } | undefined

  constructor(private readonly realm: Realm) {}

  run(): void {
    const { realm, seen } = this
    const [data, { tags }] = [realm.progression.of(QUESTS), realm.game.data]
    if (seen?.data === data && seen.tags === tags) return
    const [warnings, given] = [warningsAbout(data, tags), seen?.data === data ? seen.warnings : []]
    for (const warning of warnings) if (!given.includes(warning)) realm.warn(warning)
    this.seen = { data, tags, warnings }
  }
}

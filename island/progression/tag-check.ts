import type { Tags } from '../../recipes/index.ts'
import type { Skyblock } from '../skyblock.ts'
import type { DataFile } from './data-file.ts'

/** An id or a `#tag`, and the entry of the file that has it. */
export interface Mention {
  readonly entry: string
  readonly registry: string
  readonly name: string
}

/** Logs a file's tags that have no members: all of them for each load of the file, and new ones when the packs change. */
export function watchTags<T>(sky: Skyblock, file: DataFile<T>, mentionsIn: (data: T) => Mention[]): void {
  const { realm } = sky
  let seen: { data: T; tags: Tags; warnings: readonly string[] } | undefined
  const check = () => {
    const [data, { tags }] = [realm.progression.of(file), realm.game.data]
    if (seen?.data === data && seen.tags === tags) return
    const warnings = mentionsIn(data)
      .filter(({ registry, name }) => name.startsWith('#') && tags.members(registry, name.slice(1)).size === 0)
      .map(
        ({ entry, registry, name }) =>
          `${file.name}.yml: ${entry} names ${name}, which matches nothing: no loaded ${registry} tag has that name`,
      )
    const given = seen?.data === data ? seen.warnings : []
    for (const warning of warnings) if (!given.includes(warning)) realm.warn(warning)
    seen = { data, tags, warnings }
  }
  check()
  sky.ticked.on(check)
}

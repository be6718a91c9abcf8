import { canonicalComponents } from '../../protocol/index.ts'
import { type GameData, type Loaded, loadGameData, type PackSource } from '../../recipes/index.ts'

const only = (pack: PackSource, wanted: RegExp): PackSource => ({
  ...pack,
  paths: () => [...pack.paths()].filter((path) => wanted.test(path)),
})

/**
 * For the built-in packs alone, in which there is no problem to report. The tags are loaded now, since the lobby's
 * blocks ask about them, and the rest when it is first asked for.
 */
export function loadDeferred(packs: readonly PackSource[]): Loaded {
  const first = loadGameData(packs.map((pack) => only(pack, /^pack\.mcmeta$|^data\/[^/]+\/tags\//)))
  let loaded: GameData | undefined
  const rest = () => (loaded ??= loadGameData(packs, { components: canonicalComponents }).data)
  const data: GameData = {
    tags: first.data.tags,
    get recipes() {
      return rest().recipes
    },
    get loot() {
      return rest().loot
    },
    get unlocks() {
      return rest().unlocks
    },
  }
  return { ...first, data }
}

/** What a file's path says about it. */
import { registryEntries } from '../../data/index.ts'
import { currentFolder } from '../eras/names.ts'

export interface Place {
  readonly namespace: string
  /** The folder that says what kind of file it is, by its 26.1 name: `recipe`, `tags/item`, `worldgen/biome`. */
  readonly kind: string
  /** Whether that folder was written with its name of before 1.21. */
  readonly plural: boolean
  /** The rest of the path, with the extension. */
  readonly rest: string
  readonly supported: boolean
}

const DATA_PATH = /^data\/([^/]+)\/((?:tags\/)?(?:worldgen\/)?[^/]+)\/(.+)$/
const KINDS = new Set(['recipe', 'advancement', 'loot_table'])

export const registryOf = (kind: string): string | undefined => (kind.startsWith('tags/') ? kind.slice(5) : undefined)

/** Takes a path in lower case. Undefined unless it is inside a namespace's folder for some kind of file. */
export function placeOf(path: string): Place | undefined {
  const [, namespace, folder, rest] = DATA_PATH.exec(path) ?? []
  if (!namespace || !folder || !rest) return undefined
  const kind = currentFolder(folder)
  const registry = registryOf(kind)
  const supported = registry ? registryEntries(registry).length > 0 : KINDS.has(kind)
  return { namespace, kind, plural: kind !== folder, rest, supported }
}

import { z } from 'zod'
import { registryEntries, shortId } from '../../data/index.ts'
import { PackFile } from './file.ts'
import { causeOf, type PackProblem } from './problems.ts'
import type { PackSource } from './source.ts'

export interface Resource {
  /** A short id, such as `stick` or `gems:cut/ruby`. */
  readonly id: string
  readonly file: PackFile
}

/** A pack's files by what they define, each list in the order of its paths. None has been read yet. */
export interface PackContents {
  readonly tags: (Resource & { readonly registry: string })[]
  readonly recipes: Resource[]
  readonly lootTables: Resource[]
  readonly advancements: Resource[]
}

const MAX_KINDS_NAMED = 50

const metadataSchema = z.object({ pack: z.object({}) })

/** Namespace, the folder that says what kind of file it is, and the rest. */
const DATA_PATH = /^data\/([^/]+)\/((?:tags\/)?(?:worldgen\/)?[^/]+)\/(.+)$/
const VALID_PATH = /^[a-z0-9_./-]+$/

/** Letter case in paths does not count. Each kind of file that we have no use for is named in one warning. */
export function contentsOf(pack: PackSource, problems: PackProblem[]): PackContents {
  const contents: PackContents = { tags: [], recipes: [], lootTables: [], advancements: [] }
  const whole = new PackFile(pack, '', problems)
  let paths: string[]
  try {
    paths = [...pack.paths()].sort()
  } catch (error) {
    whole.report('error', '', `cannot be read: ${causeOf(error)}`)
    return contents
  }

  const metadata = paths.find((path) => path.toLowerCase() === 'pack.mcmeta')
  if (metadata) new PackFile(pack, metadata, problems).parse(metadataSchema)
  else new PackFile(pack, 'pack.mcmeta', problems).report('error', '', 'missing')

  const unsupported = new Set<string>()
  for (const path of paths) {
    const folded = path.toLowerCase()
    if (!folded.startsWith('data/')) continue
    const [, namespace, kind, rest] = DATA_PATH.exec(folded) ?? []
    if (!kind || !rest) {
      unsupported.add(path)
      continue
    }
    const registry = kind.startsWith('tags/') ? kind.slice(5) : undefined
    const used = registry
      ? registryEntries(registry).length > 0
      : kind === 'recipe' || kind === 'advancement' || (kind === 'loot_table' && rest.startsWith('blocks/'))
    const file = new PackFile(pack, path, problems)
    const resource = { id: shortId(`${namespace}:${rest.slice(0, -'.json'.length)}`), file }
    if (!used) unsupported.add(kind === 'loot_table' ? 'loot_table other than blocks' : kind)
    else if (!rest.endsWith('.json')) file.report('warning', '', 'ignored, because its name does not end in .json')
    else if (!VALID_PATH.test(folded)) file.report('error', '', 'names may hold only a-z, 0-9, "_", "-" and "."')
    else if (registry) contents.tags.push({ ...resource, registry })
    else if (kind === 'advancement') contents.advancements.push(resource)
    else contents[kind === 'recipe' ? 'recipes' : 'lootTables'].push(resource)
  }
  if (unsupported.size > 0) {
    const named = [...unsupported].slice(0, MAX_KINDS_NAMED).join(', ')
    whole.report(
      'warning',
      '',
      `not supported, and ignored: ${named}${unsupported.size > MAX_KINDS_NAMED ? ', …' : ''}`,
    )
  }
  return contents
}

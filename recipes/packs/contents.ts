import { shortId } from '../../data/index.ts'
import { currentId, formerFolder, formerIds } from '../eras/names.ts'
import { predecessorOf } from '../eras/specials.ts'
import type { PackFile, PackReader } from './file.ts'
import type { Filterable } from './filter.ts'
import { placeOf, type Place } from './layout.ts'
import { NO_METADATA, readMetadata, type Metadata } from './metadata.ts'
import { causeOf } from './problems.ts'
import type { Steps } from './steps.ts'

export interface Resource {
  /** `recipe`, `advancement`, `loot_table`, or such as `tags/item`. */
  readonly kind: string
  /** A short id, such as `stick` or `gems:cut/ruby`. */
  readonly id: string
  readonly file: PackFile
}

export interface PackContents {
  /** False if not even the list of its files could be had. */
  readonly readable: boolean
  readonly metadata: Metadata
  /** One for each kind and id, in the order of their paths. None has been read yet. */
  readonly resources: readonly Resource[]
}

const MAX_KINDS_NAMED = 50
const VALID_PATH = /^[a-z0-9_./-]+$/

/**
 * Letter case in paths does not count. Of two files with one id, an overlay's wins, and then the one whose names are of
 * today. Each kind of file that we have no use for is named in one warning.
 */
export function* contentsOf(pack: PackReader): Steps<PackContents> {
  let paths: string[]
  try {
    paths = [...pack.source.paths()].sort()
  } catch (error) {
    pack.file('').report('error', '', `cannot be read: ${causeOf(error)}`)
    return { readable: false, metadata: NO_METADATA, resources: [] }
  }
  const metadata = metadataOf(pack, paths)
  const layers = new Map(metadata.overlays.map((folder, index) => [folder, index + 1]))

  const chosen = new Map<string, { resource: Resource; rank: number }>()
  const unsupported = new Set<string>()
  for (const path of paths) {
    yield
    const folded = path.toLowerCase()
    const slash = folded.indexOf('/')
    const layer = folded.startsWith('data/', slash + 1) ? (layers.get(folded.slice(0, slash)) ?? 0) : 0
    const inner = layer > 0 ? folded.slice(slash + 1) : folded
    if (!inner.startsWith('data/')) continue
    const place = placeOf(inner)
    const file = pack.file(path)
    if (!place?.supported) unsupported.add(place?.kind ?? path)
    else if (!inner.endsWith('.json')) file.report('warning', '', 'ignored, because its name does not end in .json')
    else if (!VALID_PATH.test(inner)) file.report('error', '', 'names may hold only a-z, 0-9, "_", "-" and "."')
    else {
      const { id, isOld } = identify(place)
      const rank = layer * 2 + (isOld ? 0 : 1)
      const key = `${place.kind} ${id}`
      const rival = chosen.get(key)
      if (!rival || rank > rival.rank) chosen.set(key, { resource: { kind: place.kind, id, file }, rank })
      else if (rank === rival.rank)
        file.report('warning', '', `ignored, because ${rival.resource.file.path} has its id`)
    }
  }
  if (unsupported.size > 0) {
    const named = [...unsupported].slice(0, MAX_KINDS_NAMED).join(', ')
    const more = unsupported.size > MAX_KINDS_NAMED ? ', …' : ''
    pack.file('').report('warning', '', `not supported, and ignored: ${named}${more}`)
  }
  return { readable: true, metadata, resources: [...chosen.values()].map(({ resource }) => resource) }
}

function metadataOf(pack: PackReader, paths: readonly string[]): Metadata {
  const path = paths.find((each) => each.toLowerCase() === 'pack.mcmeta')
  if (path) return readMetadata(pack.file(path))
  const misnamed = paths.find((each) => /^pack\.(mcmeta\.|json$|txt$)/i.test(each))
  pack.file('pack.mcmeta').report('error', '', misnamed ? `missing; rename ${misnamed}` : 'missing')
  return NO_METADATA
}

function identify({ namespace, kind, plural, rest }: Place): { id: string; isOld: boolean } {
  const written = shortId(`${namespace}:${rest.slice(0, -'.json'.length)}`)
  const id = currentId(kind, written)
  return { id, isOld: plural || id !== written }
}

/** A filter names paths of its own era, so a file answers to its former folder and names as well. */
export function filterable(resource: Resource): Filterable & { resource: Resource } {
  const { kind, id } = resource
  const colon = id.indexOf(':')
  const names = [id.slice(colon + 1), ...formerIds(kind, id), (kind === 'recipe' && predecessorOf(id)) || []].flat()
  const folders = [...new Set([kind, formerFolder(kind)])]
  const spellings = folders.flatMap((folder) => names.map((name) => `${folder}/${name}.json`))
  return { resource, namespace: colon < 0 ? 'minecraft' : id.slice(0, colon), spellings }
}

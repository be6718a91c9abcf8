import { z } from 'zod'
import { registryEntries, registryId } from '../data/index.ts'
import type { PackContents } from './packs/contents.ts'
import { quoted, shortReference } from './packs/fields.ts'
import type { PackFile } from './packs/file.ts'

type Members = ReadonlySet<string>
const NONE: Members = new Set()

/** Every tag's members, with nested tags flattened. All ids are short, and tags are named without `#`. */
export class Tags {
  /** By registry, then by tag. */
  constructor(readonly all: ReadonlyMap<string, ReadonlyMap<string, Members>>) {}

  /** In the order of the files. Empty for an unknown tag. */
  members(registry: string, tag: string): Members {
    return this.all.get(registry)?.get(tag) ?? NONE
  }

  has(registry: string, tag: string, name: string): boolean {
    return this.members(registry, tag).has(name)
  }
}

const MAX_NESTING = 64

const tagSchema = z.compile(
  z.object({
    replace: z.boolean().optional(),
    values: z.array(
      z.union([z.string(), z.object({ id: z.string(), required: z.boolean().optional() })], {
        error: 'expected an id, a #tag or {"id": …, "required": …}',
      }),
    ),
  }),
)

/** One file's part of a tag. `order` is its place among all the files loaded. */
type Layer = z.infer<typeof tagSchema> & { readonly file: PackFile; readonly order: number }

/** A later file adds to a tag, or replaces it if it says so. */
export function loadTags(resources: PackContents['tags']): Tags {
  const registries = new Map<string, Map<string, Layer[]>>()
  for (const [order, { registry, id, file }] of resources.entries()) {
    const parsed = file.parse(tagSchema)
    if (!parsed) continue
    const tags = registries.get(registry) ?? new Map<string, Layer[]>()
    registries.set(registry, tags.set(id, [...(tags.get(id) ?? []), { ...parsed, file, order }]))
  }
  return new Tags(new Map([...registries].map(([registry, tags]) => [registry, flatten(registry, tags)])))
}

/** A reference to a nested tag that is being followed. */
interface Step {
  readonly tag: string
  readonly layer: Layer
  readonly index: number
}

/** Of the files that make a cycle, the one loaded last is left out, so that a pack cannot break the tags below it. */
function flatten(registry: string, tags: Map<string, Layer[]>): Map<string, Members> {
  const done = new Map<string, Members>()

  function refuseLatest(steps: readonly Step[], cause: string): false {
    const { tag, layer, index } = steps.reduce((a, b) => (b.layer.order > a.layer.order ? b : a))
    layer.file.report('error', `values[${index}]`, cause)
    const kept = tags.get(tag)!.filter((other) => other !== layer)
    if (kept.length > 0) tags.set(tag, kept)
    else tags.delete(tag)
    return false
  }

  /** False if a file had to be left out on the way, after which it is worth trying again. */
  function resolve(tag: string, trail: readonly Step[]): boolean {
    const all = tags.get(tag)
    if (!all || done.has(tag)) return true
    const cycle = trail.slice(trail.findIndex((step) => step.tag === tag))
    if (cycle[0]?.tag === tag) {
      return refuseLatest(cycle, `tags include each other: #${[...cycle.map((step) => step.tag), tag].join(' > #')}`)
    }
    if (trail.length > MAX_NESTING) return refuseLatest(trail, `tags are nested more than ${MAX_NESTING} deep`)
    const layers = all.slice(
      Math.max(
        0,
        all.findLastIndex(({ replace }) => replace),
      ),
    )
    for (const layer of layers) {
      for (const [index, value] of layer.values.entries()) {
        const id = idOf(value)
        if (id.startsWith('#') && !resolve(id.slice(1), [...trail, { tag, layer, index }])) return false
      }
    }
    done.set(tag, membersOf(layers))
    return true
  }

  function membersOf(layers: readonly Layer[]): Members {
    const members = new Set<string>()
    for (const { values, file } of layers) {
      values.forEach((value, index) => {
        const id = idOf(value)
        const nested = id.startsWith('#') ? done.get(id.slice(1)) : undefined
        const number = registryId(registry, id)
        if (nested) nested.forEach((member) => members.add(member))
        // The registry's own string is shared by every tag, and is quicker to look up than a slice of the file.
        else if (number !== undefined) members.add(registryEntries(registry)[number]!)
        else if (typeof value === 'string' || value.required !== false) {
          file.report('warning', `values[${index}]`, `unknown ${id.startsWith('#') ? 'tag' : registry} ${quoted(id)}`)
        }
      })
    }
    return members
  }

  for (const tag of tags.keys()) while (!resolve(tag, []));
  return done
}

const idOf = (value: Layer['values'][number]) => shortReference(typeof value === 'string' ? value : value.id)

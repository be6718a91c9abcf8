import { z } from 'zod'
import { registryEntries, registryId } from '../data/index.ts'
import { currentId, retiredTag } from './eras/names.ts'
import type { Resource } from './packs/contents.ts'
import { quoted, shortReference } from './packs/fields.ts'
import type { PackFile } from './packs/file.ts'
import { registryOf } from './packs/layout.ts'
import type { Steps } from './packs/steps.ts'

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
export function* loadTags(resources: readonly Resource[]): Steps<Tags> {
  const registries = new Map<string, Map<string, Layer[]>>()
  for (const [order, { kind, id, file }] of resources.entries()) {
    const parsed = file.parse(tagSchema)
    yield
    if (!parsed) continue
    const registry = registryOf(kind)!
    const tags = registries.get(registry) ?? new Map<string, Layer[]>()
    registries.set(registry, tags.set(id, [...(tags.get(id) ?? []), { ...parsed, file, order }]))
  }
  const flat = new Map<string, Map<string, Members>>()
  for (const [registry, tags] of registries) flat.set(registry, yield* flatten(registry, withRetired(registry, tags)))
  return new Tags(flat)
}

/** A tag that 26.1 has dropped comes back, with its members, when a pack adds to it or includes it. */
function withRetired(registry: string, tags: Map<string, Layer[]>): Map<string, Layer[]> {
  const seen = new Set<string>()
  for (const [tag, layers] of [...tags]) {
    for (const { values, file } of layers.filter(({ file }) => !file.pack.builtin)) {
      const nested = values.map(idOf).flatMap((id) => (id.startsWith('#') ? id.slice(1) : []))
      for (const name of [tag, ...nested]) {
        const members = seen.has(name) ? undefined : retiredTag(registry, name)
        if (!members) continue
        seen.add(name)
        const base = { values: members.map((id) => ({ id, required: false })), file, order: -1 }
        tags.set(name, [base, ...(tags.get(name) ?? [])])
      }
    }
  }
  return tags
}

/** A reference to a nested tag that is being followed. */
interface Step {
  readonly tag: string
  readonly layer: Layer
  readonly index: number
}

/** Of the files that make a cycle, the one loaded last is left out, so that a pack cannot break the tags below it. */
function* flatten(registry: string, tags: Map<string, Layer[]>): Steps<Map<string, Members>> {
  const done = new Map<string, Members>()
  const refused = new Set<string>()
  const paid = new Set<Layer>()

  function refuseLatest(steps: readonly Step[], cause: string): string {
    const { tag, layer, index } = steps.reduce((a, b) => (b.layer.order > a.layer.order ? b : a))
    return refuse(tag, layer, `values[${index}]`, cause)
  }

  function refuse(tag: string, layer: Layer, field: string, cause: string): string {
    layer.file.report('error', field, cause)
    const kept = tags.get(tag)!.filter((other) => other !== layer)
    if (kept.length > 0) tags.set(tag, kept)
    else tags.delete(tag)
    refused.add(`#${tag}`)
    return tag
  }

  /** If a tag on the trail has lost a file, gives that tag, which must start again. */
  function resolve(tag: string, trail: readonly Step[]): string | undefined {
    if (!tags.has(tag) || done.has(tag)) return undefined
    const cycle = trail.slice(trail.findIndex((step) => step.tag === tag))
    if (cycle[0]?.tag === tag) {
      return refuseLatest(cycle, `tags include each other: #${[...cycle.map((step) => step.tag), tag].join(' > #')}`)
    }
    if (trail.length > MAX_NESTING) return refuseLatest(trail, `tags are nested more than ${MAX_NESTING} deep`)
    let changed: string | undefined
    do changed = expand(tag, trail)
    while (changed === tag && tags.has(tag))
    return changed === tag ? undefined : changed
  }

  function expand(tag: string, trail: readonly Step[]): string | undefined {
    const all = tags.get(tag)!
    const lastReplacing = all.findLastIndex(({ replace }) => replace)
    const layers = all.slice(Math.max(0, lastReplacing))
    for (const layer of layers) {
      for (const [index, value] of layer.values.entries()) {
        const id = idOf(value)
        const isOpen = id.startsWith('#') && !done.has(id.slice(1))
        const changed = isOpen ? resolve(id.slice(1), [...trail, { tag, layer, index }]) : undefined
        if (changed !== undefined) return changed
      }
    }
    for (const layer of layers) {
      const refusal = paid.has(layer) ? undefined : layer.file.spend(sizeOf(layer))
      if (refusal) return refuse(tag, layer, 'values', refusal)
      paid.add(layer)
    }
    done.set(tag, membersOf(layers))
    return undefined
  }

  /** Known before any member is copied, so that a refusal is quick. */
  function sizeOf({ values }: Layer): number {
    const ids = [...new Set(values.map(idOf))]
    return ids.reduce((sum, id) => sum + (id.startsWith('#') ? (done.get(id.slice(1))?.size ?? 0) : 1), 0)
  }

  function membersOf(layers: readonly Layer[]): Members {
    const members = new Set<string>()
    const included = new Set<Members>()
    for (const { values, file } of layers) {
      values.forEach((value, index) => {
        const id = idOf(value)
        const nested = id.startsWith('#') ? done.get(id.slice(1)) : undefined
        const number = registryId(registry, id) ?? registryId(registry, currentId(registry, id))
        if (nested) {
          if (!included.has(nested)) nested.forEach((member) => members.add(member))
          included.add(nested)
        }
        // The registry's own string is shared by every tag, and is quicker to look up than a slice of the file.
        else if (number !== undefined) members.add(registryEntries(registry)[number]!)
        else if (typeof value === 'string' || value.required !== false) {
          const unknown = `unknown ${registry}${id.startsWith('#') ? ' tag' : ''} ${quoted(id)}`
          file.report('warning', `values[${index}]`, refused.has(id) ? `${quoted(id)} did not load` : unknown)
        }
      })
    }
    return members
  }

  for (const tag of tags.keys()) {
    resolve(tag, [])
    yield
  }
  return done
}

const idOf = (value: Layer['values'][number]) => shortReference(typeof value === 'string' ? value : value.id)

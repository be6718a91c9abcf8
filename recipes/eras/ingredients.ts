import { shortId, type Json } from '../../data/index.ts'
import { quoted } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { currentId, retiredTag } from './names.ts'
import { isList, isObject, type Notes, type Path } from './upgrade.ts'

/** A `#tag`'s members, even if 26.1 has dropped it. Undefined for an unknown tag. */
export function membersOf(tags: Tags, registry: string, reference: string): ReadonlySet<string> | undefined {
  const tag = shortId(reference.slice(1))
  const members = tags.all.get(registry)?.get(tag)
  if (members) return members
  const former = retiredTag(registry, tag)
  return former && new Set(former.flatMap((id) => (id.startsWith('#') ? [...tags.members(registry, id.slice(1))] : id)))
}

/** The `#tag` itself, or the list of its members if 26.1 has dropped it. */
export function currentTag(tags: Tags, registry: string, reference: string, path: Path, notes: Notes): Json {
  if (tags.all.get(registry)?.has(shortId(reference.slice(1)))) return reference
  const members = membersOf(tags, registry, reference)
  return members && notes.affords(members.size, path) ? [...members] : reference
}

export const asTag = (name: string): string => (name.startsWith('#') ? name : `#${name}`)

/** The id or `#tag` that one choice names, and the field that holds it if it is written as an object. */
function choiceOf(json: Json): { text: string; field: Path } | undefined {
  if (typeof json === 'string') return { text: currentId('item', json), field: [] }
  if (!isObject(json) || 'wyspa:item' in json) return undefined
  if (typeof json.item === 'string') return { text: currentId('item', json.item), field: ['item'] }
  if (typeof json.id === 'string') return { text: currentId('item', json.id), field: ['id'] }
  return typeof json.tag === 'string' ? { text: asTag(json.tag), field: ['tag'] } : undefined
}

const isCustom = (json: Json | undefined) => isObject(json) && 'wyspa:item' in json

/** An ingredient goes by the item alone, and takes one. What asks for more would be met by less than was meant. */
function noteDemands(json: Json, path: Path, notes: Notes): void {
  if (!isObject(json)) return
  const { components, nbt, count } = json
  if (components && !(isObject(components) && Object.keys(components).length === 0)) {
    const cause = 'an ingredient cannot test components, so any such item would do; use {"wyspa:item": …}'
    notes.add('error', [...path, 'components'], cause)
  }
  if (nbt) notes.add('warning', [...path, 'nbt'], 'ignored, as in the game: any such item will do')
  if ((count ?? 1) !== 1)
    notes.add('warning', [...path, 'count'], 'ignored: an ingredient takes one item from one slot')
}

function noteIfEmpty(tags: Tags, reference: string, path: Path, notes: Notes): void {
  if (tags.all.get('item')?.get(shortId(reference.slice(1)))?.size !== 0) return
  notes.add('warning', path, `${quoted(reference)} is empty, so no item matches it`)
}

/** `{item}`, `{tag}` and lists that hold tags become an id, a `#tag` or a list of ids. */
export function upgradeIngredient(json: Json, path: Path, tags: Tags, notes: Notes): Json {
  if (!isList(json)) return upgradeChoice(json, path, path, tags, notes)
  const [first] = json
  const standsAlone = json.length === 1 && (isCustom(first) || choiceOf(first!)?.text.startsWith('#'))
  return standsAlone ? upgradeChoice(first!, path, [...path, 0], tags, notes) : upgradeList(json, path, tags, notes)
}

/** `at` is where it was written. */
function upgradeChoice(json: Json, path: Path, at: Path, tags: Tags, notes: Notes): Json {
  noteDemands(json, at, notes)
  const { text, field = [] } = choiceOf(json) ?? {}
  const origin = [...at, ...field]
  if (origin.length > path.length) notes.moved(path, origin)
  if (!text?.startsWith('#')) return text ?? json
  noteIfEmpty(tags, text, origin, notes)
  return currentTag(tags, 'item', text, origin, notes)
}

function upgradeList(json: readonly Json[], path: Path, tags: Tags, notes: Notes): Json {
  const choices = new Set<Json>()
  for (const [index, written] of json.entries()) {
    const { text, field = [] } = choiceOf(written) ?? {}
    const origin = [...path, index, ...field]
    noteDemands(written, [...path, index], notes)
    if (isCustom(written))
      notes.add('error', origin, 'a custom item cannot be one of a list; give it a recipe of its own')
    else if (text?.startsWith('#')) {
      const members = membersOf(tags, 'item', text)
      if (!members) notes.add('error', origin, `unknown item tag ${quoted(text)}`)
      else if (!notes.affords(members.size, origin)) break
      noteIfEmpty(tags, text, origin, notes)
      members?.forEach((member) => choices.add(member))
    } else {
      notes.moved([...path, choices.size], origin)
      choices.add(text ?? written)
    }
  }
  return [...choices]
}

import { shortId, type Json } from '../../data/index.ts'
import { quoted } from '../packs/fields.ts'
import type { Tags } from '../tags.ts'
import { currentId, retiredTag } from './names.ts'
import { isList, isObject, type Notes, type Path } from './upgrade.ts'

/** A `#tag`'s members, even if 26.1 has dropped it. Undefined for an unknown tag. */
export function membersOf(tags: Tags, registry: string, reference: string): readonly string[] | undefined {
  const tag = shortId(reference.slice(1))
  const members = tags.all.get(registry)?.get(tag)
  if (members) return [...members]
  return retiredTag(registry, tag)?.flatMap((id) =>
    id.startsWith('#') ? [...tags.members(registry, id.slice(1))] : id,
  )
}

/** The `#tag` itself, or the list of its members if 26.1 has dropped it. */
export function currentTag(tags: Tags, registry: string, reference: string): Json {
  const known = tags.all.get(registry)?.has(shortId(reference.slice(1)))
  return known ? reference : (membersOf(tags, registry, reference) ?? reference)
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

/** `{item}`, `{tag}` and lists that hold tags become an id, a `#tag` or a list of ids. */
export function upgradeIngredient(json: Json, path: Path, tags: Tags, notes: Notes): Json {
  const alone = isList(json) && json.length === 1 ? choiceOf(json[0]!) : undefined
  const single = alone?.text.startsWith('#') ? { ...alone, field: [0, ...alone.field] } : choiceOf(json)
  if (single) {
    if (single.field.length > 0) notes.moved(path, [...path, ...single.field])
    return single.text.startsWith('#') ? currentTag(tags, 'item', single.text) : single.text
  }
  if (!isList(json)) return json

  const choices = new Set<Json>()
  for (const [index, written] of json.entries()) {
    const { text, field = [] } = choiceOf(written) ?? {}
    const origin = [...path, index, ...field]
    const members = text?.startsWith('#') ? membersOf(tags, 'item', text) : [text ?? written]
    if (!members) notes.add('error', origin, `unknown item tag ${quoted(text!)}`)
    else if (!text?.startsWith('#')) notes.moved([...path, choices.size], origin)
    for (const member of members ?? []) choices.add(member)
  }
  return [...choices]
}

/** Our block data as the game saves it, which is what WorldEdit pastes. */
import type { Json, JsonObject } from '../../data/index.ts'
import { encodeNbt, type Tag, tagOf } from '../../protocol/index.ts'
import type { SignData, SignSide } from '../../survival/index.ts'
import type { Slot } from '../../world/index.ts'
import type { Omissions } from '../templates/formats/index.ts'
import { packJson } from './extras.ts'

type Known = SignData & { items?: readonly Slot[]; components?: JsonObject; mob?: string }

export const compound = (fields: Record<string, Tag | undefined>): Tag => ({
  type: 'compound',
  value: Object.fromEntries(Object.entries(fields).filter(([, tag]) => tag)),
})

export const listOf = (compounds: readonly Tag[]): Tag => ({
  type: 'list',
  value: { type: 'compound', value: compounds.map(({ value }) => value) },
})

/** Undefined for what NBT cannot hold. */
function tagIfAny(name: string, value: Json | undefined, omissions: Omissions): Tag | undefined {
  if (value === undefined) return undefined
  try {
    const tag = tagOf(value)
    encodeNbt(tag)
    return tag
  } catch {
    return void omissions.add('item data', name)
  }
}

function componentsTag(components: JsonObject | undefined, omissions: Omissions): Tag | undefined {
  const entries = Object.entries(components ?? {}).map(
    ([name, value]) => [name.replace(/^!?(?!.*:)/, '$&minecraft:'), tagIfAny(name, value, omissions)] as const,
  )
  return entries.length > 0 ? compound(Object.fromEntries(entries)) : undefined
}

function itemsTag(items: readonly Slot[], omissions: Omissions): Tag {
  const stacks = items.flatMap((stack, slot) => {
    if (!stack) return []
    const [id, count] = [tagOf(`minecraft:${stack.item}`), tagOf(stack.count)]
    const components = componentsTag(stack.components, omissions)
    return compound({ Slot: { type: 'byte', value: slot }, id, count, components })
  })
  return listOf(stacks)
}

const sideTag = (side: SignSide | undefined) =>
  side && tagOf({ messages: side.lines, color: side.color, has_glowing_text: side.glowing })

/** Anything beyond plain items is also kept exactly, so an import loses nothing that this form has no place for. */
export function blockNbt(data: JsonObject, omissions: Omissions): Tag {
  const { items, components, front, back, waxed, mob } = data as Known
  const { custom_name, banner_patterns, pot_decorations, profile, ...others } = components ?? {}
  const isPlain = Object.keys(data).every((key) => key === 'items') && !items?.some((stack) => stack?.components)
  return compound({
    Items: items && itemsTag(items, omissions),
    CustomName: tagIfAny('custom_name', custom_name, omissions),
    patterns: tagIfAny('banner_patterns', banner_patterns, omissions),
    sherds: tagIfAny('pot_decorations', pot_decorations, omissions),
    profile: tagIfAny('profile', profile, omissions),
    components: componentsTag(others, omissions),
    front_text: sideTag(front),
    back_text: sideTag(back),
    is_waxed: waxed ? tagOf(true) : undefined,
    SpawnData: mob ? tagOf({ entity: { id: `minecraft:${mob}` } }) : undefined,
    WyspaData: isPlain ? undefined : tagOf(packJson(data)),
  })
}

import type { JsonObject } from '../../data/index.ts'
import type { ItemStack, Text } from '../../world/index.ts'

/** A picture in a menu. It is no item stack, so nothing can move it into an inventory. All its text is plain. */
export interface Icon {
  readonly item: string
  /** Without one, the item goes by the client's own name for it. */
  readonly name?: string
  /** A string may hold line breaks, and is wrapped. */
  readonly lore?: readonly Text[]
  /** What a click does, shown last and in another colour. */
  readonly hint?: string | undefined
  readonly count?: number
  readonly glows?: boolean
  /** For a `player_head`: whose skin it wears. */
  readonly owner?: { readonly id: string; readonly name: string }
}

const LINE_LENGTH = 40
/** A client takes 256. */
const MAX_LINES = 40
const HIDDEN = ['attribute_modifiers', 'potion_contents', 'profile', 'bees', 'block_state', 'jukebox_playable']

const line = (text: string, color: string): Text => ({ text, color, italic: false })

function wrapped(text: string): string[] {
  const piece = new RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?=\\s|$)|\\S{${LINE_LENGTH}}`, 'gu')
  return text.split('\n').flatMap((paragraph) => paragraph.match(piece) ?? [''])
}

export const loreOf = (lines: readonly Text[], color = 'gray'): Text[] =>
  lines.flatMap((each) =>
    typeof each === 'string' ? wrapped(each).map((text) => line(text, color)) : { color, italic: false, ...each },
  )

/** How a client is shown the icon. */
export function shownAs({ item, name, lore = [], hint, count = 1, glows = false, owner }: Icon): ItemStack {
  const lines = [...loreOf(lore), ...loreOf(hint ? [hint] : [], 'yellow')]
  const components: JsonObject = {
    ...(name !== undefined && { custom_name: line(name, 'white') }),
    lore: lines.slice(0, MAX_LINES),
    max_stack_size: 99,
    enchantment_glint_override: glows,
    tooltip_display: { hide_tooltip: name === '', hidden_components: HIDDEN },
    ...(owner && { profile: { name: owner.name } }),
  }
  return { item, count: Math.max(1, Math.min(99, count)), components }
}

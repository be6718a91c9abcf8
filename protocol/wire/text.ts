import type { Json, JsonObject } from '../../data/index.ts'
import type { Text } from '../../world/ports.ts'
import { encodeNbt, isList, isObject, tagOf } from './nbt.ts'
import { IDENTIFIER } from './writer.ts'

/** An NBT string holds 65,535 bytes, and a UTF-16 unit takes up to three. Longer texts are cut. */
const MAX_LENGTH = 21_845
/** A level of text takes two levels of NBT. */
const MAX_DEPTH = 15

const COLOR = /^(#[0-9a-fA-F]{6}|(dark_)?(blue|green|aqua|red|gray)|(dark|light)_purple|black|white|gold|yellow)$/
const WEB_ADDRESS = /^https?:\/\/[\w.-]+(:\d{1,5})?([/?]([\w.~!$&'()*+,;=:@/?-]|%[0-9a-f]{2})*)?(#[\w.~/-]*)?$/i
const STYLES = ['bold', 'italic', 'underlined', 'strikethrough', 'obfuscated']

/** What the game refuses in chat and commands: control characters and the section sign. */
// eslint-disable-next-line no-control-regex
export const NOT_CHAT = /[\x00-\x1f\x7f§]/

export function encodeText(text: Text): Buffer {
  return encodeNbt(tagOf(safeText(text)))
}

/**
 * A text component in one canonical form that every client can parse; one that it cannot parse would disconnect it.
 * Unknown and invalid fields are left out. Throws if the value is no text at all, or nested too deep.
 */
export function safeText(value: Json | undefined, depth = 0): string | JsonObject {
  if (depth > MAX_DEPTH) throw new RangeError(`a text is nested more than ${MAX_DEPTH} deep`)
  if (typeof value === 'string') return value.slice(0, MAX_LENGTH)
  if (isList(value) && value.length > 0) {
    const first = asNode(safeText(value[0], depth + 1))
    return safeText({ ...first, extra: [...(isList(first.extra) ? first.extra : []), ...value.slice(1)] }, depth)
  }
  if (!isObject(value)) throw new RangeError('expected a text')

  const node: Record<string, Json> = contentOf(value, depth)
  if (typeof value.color === 'string' && COLOR.test(value.color)) {
    node.color = value.color.startsWith('#') ? value.color.toUpperCase() : value.color
  }
  for (const style of STYLES) if (typeof value[style] === 'boolean') node[style] = value[style]
  const { click_event: click, hover_event: hover, extra } = value
  if (isShort(value.font) && IDENTIFIER.test(value.font)) node.font = value.font
  if (isShort(value.insertion)) node.insertion = value.insertion
  if (isInt(value.shadow_color)) node.shadow_color = value.shadow_color
  const safe = isObject(click) && safeClick(click)
  if (safe) node.click_event = safe
  if (isObject(hover) && hover.action === 'show_text' && hover.value !== undefined) {
    node.hover_event = { action: 'show_text', value: safeText(hover.value, depth + 1) }
  }
  if (isList(extra) && extra.length > 0) node.extra = safeList(extra, depth)
  return typeof node.text === 'string' && Object.keys(node).length === 1 ? node.text : node
}

const isShort = (value: Json | undefined): value is string => typeof value === 'string' && value.length <= MAX_LENGTH
const isInt = (value: Json | undefined): value is number => typeof value === 'number' && (value | 0) === value

function safeClick({ action, command, url, page, value }: JsonObject): JsonObject | false {
  if (action === 'open_url') return isShort(url) && WEB_ADDRESS.test(url) && { action, url }
  if (action === 'change_page') return isInt(page) && page > 0 && { action, page }
  if (action === 'copy_to_clipboard') return isShort(value) && { action, value }
  const typed = action === 'run_command' || action === 'suggest_command'
  return typed && isShort(command) && !NOT_CHAT.test(command) && { action, command }
}

function contentOf(
  { text, translate, keybind, fallback, with: args }: JsonObject,
  depth: number,
): Record<string, Json> {
  if (isShort(keybind) && (text ?? translate) === undefined) return { keybind }
  if (typeof text === 'string' || typeof translate !== 'string') {
    return { text: typeof text === 'string' ? text.slice(0, MAX_LENGTH) : '' }
  }
  const content: Record<string, Json> = { translate: translate.slice(0, MAX_LENGTH) }
  if (typeof fallback === 'string') content.fallback = fallback.slice(0, MAX_LENGTH)
  if (isList(args) && args.length > 0) {
    const texts = args.map((arg) => (typeof arg === 'object' ? arg : String(arg)))
    content.with = safeList(texts, depth)
  }
  return content
}

const asNode = (text: string | JsonObject): JsonObject => (typeof text === 'string' ? { text } : text)

/** The elements of an NBT list share one type. */
function safeList(values: readonly Json[], depth: number): Json[] {
  const texts = values.map((value) => safeText(value, depth + 1))
  return texts.every((text) => typeof text === 'string') ? texts : texts.map(asNode)
}

/** One spelling for equal texts. Unlike `safeText` it keeps every field. Throws if it is no text, or too deep. */
export function tidyText(value: Json | undefined, depth = 0): string | JsonObject {
  if (depth > MAX_DEPTH) throw new RangeError(`a text is nested more than ${MAX_DEPTH} deep`)
  if (typeof value === 'string') return value
  const inner = (text: Json | undefined) => tidyText(text, depth + 1)
  if (isList(value) && value.length > 0) {
    const first = asNode(inner(value[0]))
    return tidyText({ ...first, extra: [...(isList(first.extra) ? first.extra : []), ...value.slice(1)] }, depth)
  }
  if (!isObject(value)) throw new RangeError('expected a text')

  const fields = Object.entries(value).flatMap(([key, field]): [string, Json][] => {
    if (field === undefined || (key === 'type' && (field === 'text' || field === 'translatable'))) return []
    if ((key === 'extra' || key === 'with') && isList(field)) {
      const parts = field.map((part) => (key === 'with' && typeof part !== 'object' ? part : inner(part)))
      return parts.length > 0 ? [[key, parts]] : []
    }
    if (STYLES.includes(key) && typeof field === 'number') return [[key, field !== 0]]
    if (key === 'color' && typeof field === 'string' && field.startsWith('#')) return [[key, field.toUpperCase()]]
    const isTooltip =
      key === 'hover_event' && isObject(field) && field.action === 'show_text' && field.value !== undefined
    return [[key, isTooltip ? { ...field, value: inner(field.value) } : field]]
  })
  const node = Object.fromEntries(fields)
  return typeof node.text === 'string' && fields.length === 1 ? node.text : node
}

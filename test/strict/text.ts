/** Text components, in the plain form that the packet reader gives them. */
import { game, isIdentifier, shortId, words } from './facts/game.ts'
import { check } from './violation.ts'

export const STYLE_FLAGS = words('bold italic underlined strikethrough obfuscated')
const CONTENTS = words('text translate keybind score selector nbt sprite player')
const KEYS = new Set([
  ...CONTENTS,
  ...STYLE_FLAGS,
  ...words(`type extra with fallback separator interpret plain source block entity storage object atlas hat
    color shadow_color font insertion click_event hover_event`),
])
const COLOR =
  /^(#[0-9a-fA-F]{1,6}|black|gold|yellow|white|light_purple|dark_purple|(dark_)?(blue|green|aqua|red|gray))$/

const isString = (value) => typeof value === 'string'
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)
const isChatLine = (value) => isString(value) && ![...value].some((c) => c < ' ' || c === '\x7f' || c === '§')

const CLICKS = new Map(
  Object.entries({
    open_url: ({ url }) => isString(url) && /^https?:\/\/[^\s"<>\\^`{|}]+$/i.test(url),
    run_command: ({ command }) => isChatLine(command),
    suggest_command: ({ command }) => isChatLine(command),
    change_page: ({ page }) => page > 0,
    copy_to_clipboard: ({ value }) => isString(value),
    show_dialog: ({ dialog }) => dialog !== undefined,
    custom: ({ id }) => isIdentifier(id),
  }),
)
const HOVERS = new Map(
  Object.entries({
    show_text: ({ value }) => value !== undefined,
    show_item: ({ id }) => isString(id) && Object.hasOwn(game().itemsByName, shortId(id)),
    show_entity: ({ id, uuid }) => isString(id) && Object.hasOwn(game().entitiesByName, shortId(id)) && Boolean(uuid),
  }),
)

/** minecraft-data's language file can lag behind the newest blocks, items and entities. */
function isTranslated(key) {
  const [, kind, name] = /^(block|item|entity)\.minecraft\.(\w+)$/.exec(key) ?? []
  const named = { block: game().blocksByName, item: game().itemsByName, entity: game().entitiesByName }[kind]
  return Object.hasOwn(game().language, key) || Object.hasOwn(named ?? {}, name)
}

const show = (value) => JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}` : part))

/** Throws unless the game reads all of the component. Returns the commands that clicking it can run. */
export function checkText(text) {
  const need = (holds, problem, rule = 'text') => holds || check(false, rule, `${problem}: ${show(text)}`)
  if (isString(text)) return []
  if (Array.isArray(text)) return need(text.length > 0, 'an empty list') && text.flatMap(checkText)
  need(isRecord(text), 'not a string, list or compound')
  for (const key of Object.keys(text)) need(KEYS.has(key), `the game ignores the key "${key}"`)
  need(
    CONTENTS.some((key) => key in text),
    'no content',
  )
  const optional = (key, valid) => need(!(key in text) || valid(text[key]), `bad ${key}`)
  for (const key of ['text', 'translate', 'keybind', 'fallback', 'insertion']) optional(key, isString)
  for (const key of STYLE_FLAGS) optional(key, (flag) => ['number', 'boolean'].includes(typeof flag))
  optional('color', (color) => COLOR.test(color))
  optional('font', isIdentifier)
  optional('extra', (extra) => Array.isArray(extra) && extra.length > 0)
  optional('with', Array.isArray)
  optional('click_event', (click) => CLICKS.get(click.action)?.(click))
  optional('hover_event', (hover) => HOVERS.get(hover.action)?.(hover))
  if ('translate' in text && !('fallback' in text))
    need(isTranslated(text.translate), 'the game has no such translation', 'text-translation')
  if (text.hover_event?.action === 'show_text') checkText(text.hover_event.value)
  const children = [...(text.with ?? []).filter((part) => typeof part === 'object'), ...(text.extra ?? [])]
  const own = text.click_event?.action === 'run_command' ? [text.click_event.command] : []
  return [...own, ...children.flatMap(checkText)]
}

/** What a player with the English language sees. */
export function plainText(text) {
  if (Array.isArray(text)) return text.map(plainText).join('')
  if (!isRecord(text)) return String(text)
  let own = text.text ?? text.keybind ?? text.selector ?? ''
  if ('translate' in text) {
    const { language } = game()
    const pattern = Object.hasOwn(language, text.translate) ? language[text.translate] : text.fallback
    let next = 0
    own = (pattern ?? text.translate).replace(/%%|%(?:(\d+)\$)?s/g, (match, position) =>
      match === '%%' ? '%' : plainText(text.with?.[position ? position - 1 : next++] ?? ''),
    )
  }
  return own + plainText(text.extra ?? [])
}

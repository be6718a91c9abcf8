/** Parses commands against the tree that the server sent, as Brigadier does in the client. */
import { game, GAME_MODES, shortId } from './facts/game.ts'

const NUMBER = String.raw`-?(?:\d+\.?\d*|\.\d+)`
const COORDINATE = `(?:[~^](?:${NUMBER})?|${NUMBER})`
const WHOLE_COORDINATE = String.raw`(?:[~^](?:${NUMBER})?|-?\d+)`
const WORD = String.raw`[\w.+-]+`
const QUOTED = String.raw`"(?:[^"\\]|\\["\\])*"|'(?:[^'\\]|\\['\\])*'`
const ID = '(?:[a-z0-9_.-]+:)?[a-z0-9_./-]+'
const DETAILS = String.raw`(?:\[.*?\])?(?:\{.*\})?`
const SELECTOR = String.raw`@[aeprsn](?:\[.*?\])?`
const UUID = '[0-9a-fA-F]{1,8}(?:-[0-9a-fA-F]{1,12}){4}'
const several = (count, pattern) => Array(count).fill(pattern).join(' ')

/** What each parser reads. Any other takes everything up to the next space. */
const PATTERNS = {
  SINGLE_WORD: WORD,
  QUOTABLE_PHRASE: `${QUOTED}|${WORD}`,
  GREEDY_PHRASE: '.+',
  message: '.+',
  bool: 'true|false',
  integer: String.raw`-?\d+`,
  long: String.raw`-?\d+`,
  float: NUMBER,
  double: NUMBER,
  time: `${NUMBER}[dst]?`,
  entity: String.raw`${SELECTOR}|${UUID}|[\w.+-]{1,16}`,
  uuid: UUID,
  item_predicate: String.raw`(?:\*|#?${ID})(?:\[.*?\])?`,
  gamemode: GAME_MODES.join('|'),
  block_pos: several(3, WHOLE_COORDINATE),
  column_pos: several(2, WHOLE_COORDINATE),
  vec3: several(3, COORDINATE),
  vec2: several(2, COORDINATE),
  rotation: several(2, COORDINATE),
  resource_location: ID,
  dimension: ID,
  block_state: ID + DETAILS,
  item_stack: ID + DETAILS,
}

/** The start of `input` that the node accepts, or undefined. */
function read({ type, name, parser, properties }, input) {
  if (type === 'literal') return input.split(' ', 1)[0] === name ? name : undefined
  const kind = parser === 'brigadier:string' ? properties : parser.split(':')[1]
  const taken = new RegExp(`^(?:${PATTERNS[kind] ?? '[^ ]+'})(?= |$)`).exec(input)?.[0]
  const named = { block_state: game().blocksByName, item_stack: game().itemsByName }[kind]
  if (taken === undefined || (named && !Object.hasOwn(named, shortId(taken.split(/[[{]/)[0])))) return undefined
  const limit = kind === 'integer' ? 2 ** 31 : Infinity
  return Number(taken) < (properties?.min ?? -limit) || Number(taken) > (properties?.max ?? limit - 1)
    ? undefined
    : taken
}

/** The `{ node, value }` steps by which `input` (no slash) reaches an executable node, or undefined. */
export function parseCommand(parent, input) {
  const children = parent.redirect?.children ?? parent.children
  const literal = children.find((node) => node.type === 'literal' && read(node, input))
  for (const node of literal ? [literal] : children.filter((child) => child.type === 'argument')) {
    const value = read(node, input)
    if (value === undefined) continue
    const rest = value === input ? node.executable && [] : parseCommand(node, input.slice(value.length + 1))
    if (rest) return [{ node, value }, ...rest]
  }
  return undefined
}

export const needsSignature = ({ node }) => node.parser === 'minecraft:message'

import { fullId, type Json, type JsonObject } from '../../data/index.ts'
import type { SignData, SignSide } from '../../survival/ports.ts'
import type { BlockEntity, Slot } from '../../world/ports.ts'
import { canonicalComponents, LIGHT_BYTES, sizeOf } from '../items/patches.ts'
import { encodeNbt, isList, isObject, tagOf } from '../wire/nbt.ts'
import { DYES, idOf } from '../wire/registries.ts'

export const MAX_SIGN_LINE = 384
/** A client draws no more. */
const MAX_BANNER_LAYERS = 16
const CAMPFIRE_SLOTS = 4
/** The components that change how an item on a campfire is drawn. */
const ITEM_LOOKS = ['item_model', 'custom_model_data', 'dyed_color', 'profile']

/** By type. Each tolerates any data, so that one odd block cannot keep its whole chunk from being sent. */
const VISIBLE = new Map<string, (data: JsonObject) => JsonObject>([
  ['sign', sign],
  ['hanging_sign', sign],
  ['campfire', ({ items }) => ({ Items: (isList(items) ? items : []).slice(0, CAMPFIRE_SLOTS).flatMap(cooking) })],
  ['banner', (data) => ({ patterns: layers(component(data, 'banner_patterns')) })],
  ['decorated_pot', (data) => ({ sherds: component(data, 'pot_decorations') })],
  ['skull', (data) => ({ profile: component(data, 'profile') })],
  ['mob_spawner', ({ mob }) => ({ SpawnData: spawnData(mob) })],
])

/** As NBT, the part of a block entity that clients may see; undefined for the types that show nothing. */
export function visibleData({ type, data }: BlockEntity): Buffer | undefined {
  const visible = VISIBLE.get(type)?.(data)
  return visible && encodeNbt(tagOf(visible))
}

function sign({ front, back, waxed }: SignData): JsonObject {
  return { front_text: signText(front), back_text: signText(back), is_waxed: waxed === true }
}

function signText(side: Partial<SignSide> | undefined) {
  return {
    messages: [0, 1, 2, 3].map((line) => String(side?.lines?.[line] ?? '').slice(0, MAX_SIGN_LINE)),
    color: DYES.find((dye) => dye === side?.color) ?? 'black',
    has_glowing_text: side?.glowing === true,
  }
}

/** Undefined if it is absent, wrong or heavy. */
function component({ components }: JsonObject, name: string): Json | undefined {
  const alone = { [name]: isObject(components) ? components[name] : undefined }
  const canonical = canonicalComponents(alone)
  return canonical.ok && sizeOf(alone) <= LIGHT_BYTES ? canonical.components[name] : undefined
}

const spawnData = (id: Json | undefined) =>
  typeof id === 'string' && idOf('entity_type', id) !== undefined ? { entity: { id: fullId(id) } } : undefined

const layers = (patterns: Json | undefined) => (isList(patterns) ? patterns.slice(0, MAX_BANNER_LAYERS) : undefined)

function cooking(slot: Json, index: number): JsonObject[] {
  const stack = slot as Slot
  if (!stack || !idOf('item', stack.item)) return []
  const components = Object.fromEntries(ITEM_LOOKS.map((name) => [name, component(stack, name)]))
  return [{ Slot: index, id: stack.item, count: 1, components }]
}

import { CUSTOM_ITEM_KEY, customItemId } from '../../recipes/index.ts'
import { type Icon, type ItemBehaviour, loreOf } from '../../survival/index.ts'
import { type ItemStack, stackOf } from '../../world/index.ts'
import type { Realm } from '../realm.ts'
import type { Progression, Reader } from './data-file.ts'

/** Every custom item is this one underneath. No rule has a use for it, and no client predicts one. */
const BASE_ITEM = 'echo_shard'

/** A stack of a plain item or a custom one. It holds no words, so it stacks with its like in any language. */
export function stackFor({ items }: Pick<Progression, 'items'>, id: string, count = 1): ItemStack {
  if (!id.includes(':')) return stackOf(id, count)
  const looks = items.get(id)?.looks
  const components = { custom_data: { [CUSTOM_ITEM_KEY]: id }, ...(looks && { item_model: looks }) }
  return { item: BASE_ITEM, count, components }
}

/** Minions, eggs, blueprints and the like: how they look to each reader, and what they do. */
export class CustomItems {
  private readonly behaviours: [prefix: string, behaviour: ItemBehaviour][] = []
  private dressed = {
    of: undefined as Progression | undefined,
    en: new WeakMap<ItemStack, ItemStack>(),
    pl: new WeakMap<ItemStack, ItemStack>(),
  }

  constructor(private readonly realm: Realm) {}

  /** The count may exceed a slot's. */
  stack(id: string, count = 1): ItemStack {
    return stackFor(this.realm.progression, id, count)
  }

  /** Gives hooks to the custom items whose ids begin so. Their `useOn` is called in adventure mode too. */
  handle(prefix: string, behaviour: ItemBehaviour): void {
    this.behaviours.push([prefix, behaviour])
  }

  behaviourOf(id: string): ItemBehaviour {
    return this.behaviours.find(([prefix]) => id.startsWith(prefix))?.[1] ?? {}
  }

  /** For a menu. A plain item goes by the client's own name for it. */
  icon(id: string, reader: Reader): Icon {
    const custom = this.realm.progression.items.get(id)
    if (!custom) return { item: this.stack(id).item }
    return {
      item: custom.looks,
      name: custom.name(reader),
      lore: custom.lore?.(reader) ?? [],
      glows: custom.glows ?? false,
    }
  }

  /** The stack as that reader is shown it: the same object each time. */
  dress(stack: ItemStack, reader: Reader): ItemStack {
    const { progression } = this.realm
    const custom = progression.items.get(customItemId(stack) ?? '')
    if (!custom) return stack
    if (this.dressed.of !== progression) this.dressed = { of: progression, en: new WeakMap(), pl: new WeakMap() }
    const known = this.dressed[reader.language]
    if (!known.has(stack)) {
      const words = { item_name: custom.name(reader), lore: loreOf(custom.lore?.(reader) ?? []) }
      const glint = custom.glows ? { enchantment_glint_override: true } : undefined
      known.set(stack, { ...stack, components: { ...stack.components, ...words, ...glint } })
    }
    return known.get(stack)!
  }
}

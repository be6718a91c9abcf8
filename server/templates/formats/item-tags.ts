/** The `tag` that stacks had before 1.20.5. */
import type { Json, JsonObject } from '../../../data/index.ts'
import { fieldsOf, isBlank, listOf } from './json.ts'

const levels = (list: Json | undefined): Json | undefined =>
  list && Object.fromEntries(listOf(list).map((each) => [fieldsOf(each).id as string, fieldsOf(each).lvl]))

function book(item: string, { pages, title, author, generation }: JsonObject): JsonObject {
  if (!pages) return {}
  if (item !== 'written_book') return { writable_book_content: { pages } }
  return { written_book_content: { pages, title: title ?? '', author: author ?? '', generation, resolved: true } }
}

/** A tag as the components of 1.20.5, and the names of the fields that have none here. */
export function componentsOfTag(item: string, tag: JsonObject): { components: JsonObject; others: string[] } {
  const { Damage, Unbreakable, RepairCost, CustomModelData, Enchantments, StoredEnchantments, ...more } = tag
  const { Potion, Trim, display, BlockEntityTag, pages, title, author, generation, ...rest } = more
  const { Name, Lore, color, ...looks } = fieldsOf(display)
  const { Items, ...block } = fieldsOf(BlockEntityTag)
  const components = {
    damage: Damage || undefined,
    unbreakable: Unbreakable ? {} : undefined,
    repair_cost: RepairCost,
    custom_model_data: CustomModelData,
    enchantments: levels(Enchantments),
    stored_enchantments: levels(StoredEnchantments),
    potion_contents: Potion && { potion: Potion },
    trim: Trim,
    custom_name: Name,
    lore: Lore,
    dyed_color: color,
    container: Items && listOf(Items).map((stack) => ({ slot: fieldsOf(stack).Slot, item: stack })),
    ...book(item, { pages, title, author, generation }),
  }
  const others = Object.entries({ ...rest, ...looks, ...block })
    .filter(([name, value]) => !isBlank(value) && !/^(id|resolved|filtered_title)$/.test(name))
    .map(([name]) => name)
  return { components, others }
}

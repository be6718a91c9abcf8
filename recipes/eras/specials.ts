/** Before 26.1 a special recipe was only a type. Such a file stands for the built-in recipes that do its job today. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BUILTIN_PACK_DIR, shortId, type JsonObject } from '../../data/index.ts'

/** The type, the id of the game's own file of that type, and the ids of its successors. */
const SPECIALS: readonly (readonly [type: string, formerId: string, successors: RegExp | undefined])[] = [
  ['crafting_special_armordye', 'armor_dye', /^(leather_\w+|wolf_armor)_dyed$/],
  ['crafting_special_bannerduplicate', 'banner_duplicate', /^\w+_banner_duplicate$/],
  // The loom took this over in 1.14, and takes no recipes.
  ['crafting_special_banneraddpattern', 'banner_add_pattern', undefined],
  ['crafting_special_bookcloning', 'book_cloning', /^book_cloning$/],
  ['crafting_special_firework_rocket', 'firework_rocket', /^firework_rocket$/],
  ['crafting_special_firework_star', 'firework_star', /^firework_star$/],
  ['crafting_special_firework_star_fade', 'firework_star_fade', /^firework_star_fade$/],
  ['crafting_special_mapcloning', 'map_cloning', /^map_cloning$/],
  ['crafting_special_mapextending', 'map_extending', /^map_extending$/],
  ['crafting_special_shielddecoration', 'shield_decoration', /^shield_decoration$/],
  ['crafting_special_shulkerboxcoloring', 'shulker_box_coloring', /^\w+_shulker_box$/],
  ['crafting_special_suspiciousstew', 'suspicious_stew', /^suspicious_stew_from_\w+$/],
  ['crafting_special_tippedarrow', 'tipped_arrow', /^tipped_arrow$/],
  ['crafting_decorated_pot', 'decorated_pot', /^decorated_pot$/],
]

const FOLDER = join(BUILTIN_PACK_DIR, 'data/minecraft/recipe')
const known = new Map<string, ReadonlyMap<string, JsonObject>>()

/** By id. Undefined if the type never was a special one. Each is read from the built-in pack once. */
export function successorsOfType(type: string): ReadonlyMap<string, JsonObject> | undefined {
  const special = SPECIALS.find(([name]) => name === shortId(type))
  if (!special) return undefined
  const [name, , successors] = special
  if (!known.has(name)) {
    const ids = readdirSync(FOLDER)
      .map((file) => file.replace(/\.json$/, ''))
      .filter((id) => successors?.test(id))
    const read = (id: string) => JSON.parse(readFileSync(join(FOLDER, `${id}.json`), 'utf8')) as JsonObject
    known.set(name, new Map(ids.sort().map((id) => [id, read(id)])))
  }
  return known.get(name)
}

/** The recipes that one of the game's former ids has become. Any other id stands for itself. */
export function successorsOfId(id: string): string[] {
  const type = SPECIALS.find(([, formerId]) => formerId === id)?.[0]
  return type ? [...successorsOfType(type)!.keys()] : [id]
}

/** The id of the special recipe that this one came out of, if any. */
export const predecessorOf = (id: string): string | undefined => SPECIALS.find(([, , ids]) => ids?.test(id))?.[1]

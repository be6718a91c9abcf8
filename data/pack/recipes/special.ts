/** The crafting recipes whose results depend on components. */
import { COLOURS, words } from '../families.ts'
import { made, recipe, writtenAll, type BuiltinRecipe } from './notation.ts'

const DYEABLE = [
  ...words('helmet chestplate leggings boots horse_armor').map((part) => `leather_${part}`),
  'wolf_armor',
]

function inColour(colour: string): BuiltinRecipe[] {
  const material = `${colour}_dye`
  const [bundle, box, banner] = [`${colour}_bundle`, `${colour}_shulker_box`, `${colour}_banner`]
  return [
    recipe(bundle, 'crafting_transmute', { input: '#bundles', material }, made(bundle), {
      group: 'bundle_dye',
      category: 'equipment',
    }),
    recipe(box, 'crafting_transmute', { input: '#shulker_boxes', material }, made(box), { group: 'shulker_box_dye' }),
    recipe(`${banner}_duplicate`, 'crafting_special_bannerduplicate', { banner }, made(banner)),
  ]
}

function fireworks(): BuiltinRecipe[] {
  const [fuel, dye, star] = ['gunpowder', '#dyes', 'firework_star']
  const shapes = writtenAll({ large_ball: 'fire_charge', star: 'gold_nugget', creeper: '#skulls', burst: 'feather' })
  return [
    recipe(
      star,
      'crafting_special_firework_star',
      { fuel, dye, trail: 'diamond', twinkle: 'glowstone_dust' },
      made(star),
      { shapes },
    ),
    recipe('firework_star_fade', 'crafting_special_firework_star_fade', { target: star, dye }, made(star)),
    recipe(
      'firework_rocket',
      'crafting_special_firework_rocket',
      { shell: 'paper', fuel, star },
      made('firework_rocket', 3),
    ),
  ]
}

export function specialRecipes(): BuiltinRecipe[] {
  const side = '#decorated_pot_ingredients'
  const map = 'filled_map'
  return [
    ...COLOURS.flatMap(inColour),
    ...fireworks(),
    ...DYEABLE.map((target) =>
      recipe(`${target}_dyed`, 'crafting_dye', { target, dye: '#dyes' }, made(target), { group: 'dyed_armor' }),
    ),
    recipe('map_cloning', 'crafting_transmute', { input: map, material: 'map' }, made(map), {
      group: 'map_cloning',
      material_count: { min: 1, max: 8 },
      add_material_count_to_result: true,
    }),
    recipe('map_extending', 'crafting_special_mapextending', { map, material: 'paper' }, made(map)),
    recipe(
      'book_cloning',
      'crafting_special_bookcloning',
      { source: 'written_book', material: '#book_cloning_target' },
      made('written_book'),
    ),
    recipe(
      'tipped_arrow',
      'crafting_imbue',
      { source: 'lingering_potion', material: 'arrow' },
      made('tipped_arrow', 8),
    ),
    recipe(
      'decorated_pot',
      'crafting_decorated_pot',
      { back: side, left: side, right: side, front: side },
      made('decorated_pot'),
    ),
    recipe(
      'shield_decoration',
      'crafting_special_shielddecoration',
      { banner: '#banners', target: 'shield' },
      made('shield'),
    ),
    recipe('repair_item', 'crafting_special_repairitem', {}),
  ]
}

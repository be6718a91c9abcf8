import { fullId } from '../../game-data.ts'
import { registryEntries } from '../../registries.ts'
import { gearOf } from './cooking.ts'
import { made, recipe, type BuiltinRecipe } from './notation.ts'

export function smithingRecipes(): BuiltinRecipe[] {
  const upgrades = gearOf('diamond').map((base) => {
    const result = base.replace('diamond', 'netherite')
    const inputs = { template: 'netherite_upgrade_smithing_template', base, addition: '#netherite_tool_materials' }
    return recipe(`${result}_smithing`, 'smithing_transform', inputs, made(result))
  })
  const trims = registryEntries('trim_pattern').map((pattern) => {
    const template = `${pattern}_armor_trim_smithing_template`
    const inputs = { template, base: '#trimmable_armor', addition: '#trim_materials' }
    return recipe(`${template}_smithing_trim`, 'smithing_trim', inputs, { pattern: fullId(pattern) })
  })
  return [...upgrades, ...trims]
}

export { Blueprints } from './blueprints.ts'
export { BLUEPRINT_PREFIX, BLUEPRINTS, type BlueprintsData, namesRecipe } from './data.ts'

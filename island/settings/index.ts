export { BIOMES } from './biomes.ts'
export type { Editor } from './editor.ts'
export { IslandSettings } from './settings.ts'

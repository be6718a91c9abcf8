export { IslandSettings } from './settings.ts'

export { History } from './history.ts'
export type { IslandTarget } from './targets.ts'

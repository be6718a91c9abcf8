export { timeText } from './admin.ts'
export { History } from './history.ts'
export type { IslandTarget } from './targets.ts'

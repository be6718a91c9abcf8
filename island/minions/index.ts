export { catchUp, type Market } from './catch-up.ts'
export { type MinionData, MINIONS } from './data.ts'
export { Minions } from './minions.ts'
export { type MinionState, newState } from './state.ts'

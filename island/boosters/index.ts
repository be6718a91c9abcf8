export { Boosters } from './boosters.ts'
export { BOOSTER_KINDS } from './data.ts'

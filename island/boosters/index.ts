export { Boosters } from './boosters.ts'

export { Minions } from './minions.ts'

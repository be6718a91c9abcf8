export { Upgrades } from './upgrades.ts'

export { UPGRADE_KINDS, UPGRADES, type UpgradesData } from './data.ts'
export { Upgrades } from './upgrades.ts'

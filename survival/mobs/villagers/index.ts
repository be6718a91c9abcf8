/** Villagers, their golems, and the wandering trader. Start at villager.ts, and at trading/window.ts for trades. */
import type { MobDefinition } from '../definition.ts'
import { ironGolem } from './iron-golem.ts'
import { villager } from './villager.ts'
import { wanderingTrader } from './wandering-trader.ts'
import { zombieVillager } from './zombie-villager.ts'

export { JOB_BLOCKS } from './career.ts'
export { BEST_REPUTATION } from './gossip.ts'
export type { Trade as MerchantTrade } from './trading/notation.ts'
export { priceOf } from './trading/offers.ts'
export { VILLAGER_TRADES } from './trading/professions.ts'
export { WANDERING_TRADES } from './trading/wandering.ts'
export { sendTrader } from './wandering-trader.ts'

export const villageMobs: readonly MobDefinition[] = [villager, zombieVillager, ironGolem, wanderingTrader]

/** Villagers, their golems, and the wandering trader. Start at villager.ts, and at trading/window.ts for trades. */
import type { MobDefinition } from '../definition.ts'
import { ironGolem } from './iron-golem.ts'
import { villager } from './villager.ts'
import { wanderingTrader } from './wandering-trader.ts'
import { zombieVillager } from './zombie-villager.ts'

export { sendTrader } from './wandering-trader.ts'

export const villageMobs: readonly MobDefinition[] = [villager, zombieVillager, ironGolem, wanderingTrader]

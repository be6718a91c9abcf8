import type { SimulationParts } from '../game/simulation.ts'

/** The assembled game, as the parts of a node see it. */
export type NodeGame = Pick<
  SimulationParts,
  'realm' | 'skyblock' | 'roster' | 'sessions' | 'commands' | 'post' | 'moderation'
>

/** The server's data packs: finding, ordering and reloading them. Start at packs.ts. */
export type { Position } from './order.ts'
export { Packs, type PackChange, type PackInfo, type PacksOptions } from './packs.ts'
export { loadSendable, wireLimits } from './sendable.ts'

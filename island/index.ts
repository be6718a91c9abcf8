/** Skyblock's rules: the lobby, islands and their life cycle, protection and travel. Start at islands.ts. */
export { Island } from './island.ts'
export { Islands } from './islands.ts'
export { LOBBY_ID, openLobby } from './lobby.ts'
export type { Place } from './place.ts'
export type * from './ports.ts'
export type * from './realm.ts'
export { Travel } from './travel/travel.ts'

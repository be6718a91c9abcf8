export { connectCabinet } from './cabinet.ts'
export { LobbyItems } from './items.ts'
export { LOBBY_ID } from './lobby.ts'

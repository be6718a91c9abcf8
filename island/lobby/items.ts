import type { Skyblock } from '../skyblock.ts'

export class LobbyItems {
  constructor(readonly sky: Skyblock) {}
}

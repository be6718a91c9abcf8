import type { Skyblock } from '../skyblock.ts'

export class Quests {
  constructor(readonly sky: Skyblock) {}
}

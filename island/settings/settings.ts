import type { Skyblock } from '../skyblock.ts'

export class IslandSettings {
  constructor(readonly sky: Skyblock) {}
}

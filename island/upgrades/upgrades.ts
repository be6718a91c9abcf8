import type { Skyblock } from '../skyblock.ts'

export class Upgrades {
  constructor(readonly sky: Skyblock) {}
}

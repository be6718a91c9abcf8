import type { Skyblock } from '../skyblock.ts'

export class Minions {
  constructor(readonly sky: Skyblock) {}
}

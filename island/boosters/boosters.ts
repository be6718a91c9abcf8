import type { Skyblock } from '../skyblock.ts'

export class Boosters {
  constructor(readonly sky: Skyblock) {}
}

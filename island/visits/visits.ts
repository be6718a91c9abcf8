import type { Skyblock } from '../skyblock.ts'

export class Visits {
  constructor(readonly sky: Skyblock) {}
}

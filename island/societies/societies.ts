import type { Skyblock } from '../skyblock.ts'

export class Societies {
  constructor(readonly sky: Skyblock) {}
}

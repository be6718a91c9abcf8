import type { Skyblock } from '../skyblock.ts'

export class Teams {
  constructor(readonly sky: Skyblock) {}
}

import type { Skyblock } from '../skyblock.ts'

export class History {
  constructor(readonly sky: Skyblock) {}
}

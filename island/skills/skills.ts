import type { Skyblock } from '../skyblock.ts'

export class Skills {
  constructor(readonly sky: Skyblock) {}
}

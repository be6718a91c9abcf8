import type { Skyblock } from '../skyblock.ts'

export class Warps {
  constructor(readonly sky: Skyblock) {}
}

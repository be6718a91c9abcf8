import type { Skyblock } from '../skyblock.ts'

export class Points {
  constructor(readonly sky: Skyblock) {}
}

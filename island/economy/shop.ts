import type { Skyblock } from '../skyblock.ts'

export class Shop {
  constructor(readonly sky: Skyblock) {}
}

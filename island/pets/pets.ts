import type { Skyblock } from '../skyblock.ts'

export class Pets {
  constructor(readonly sky: Skyblock) {}
}

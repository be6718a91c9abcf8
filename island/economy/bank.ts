import type { Skyblock } from '../skyblock.ts'

export class Bank {
  constructor(readonly sky: Skyblock) {}
}

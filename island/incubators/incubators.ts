import type { Skyblock } from '../skyblock.ts'

export class Incubators {
  constructor(readonly sky: Skyblock) {}
}

import type { Skyblock } from '../skyblock.ts'

export class Blueprints {
  constructor(readonly sky: Skyblock) {}
}

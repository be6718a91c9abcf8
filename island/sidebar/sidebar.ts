import type { Skyblock } from '../skyblock.ts'

export class Sidebar {
  constructor(readonly sky: Skyblock) {}
}

import { isDeepStrictEqual } from 'node:util'
import type { EntityTraits } from '../../world/index.ts'
import type { Player } from './player.ts'

/** What only the server decides. */
const TOLD = ['onFire', 'invisible', 'sleepingAt', 'air', 'usingHand', 'absorption', 'effectColours'] as const

/** Tells a client about its own body, but not for a mere change of gait: a late echo would undo what it has done since. */
export class OwnTraits {
  private told: EntityTraits = {}
  private revision = -1

  constructor(private readonly player: Player) {}

  send(): void {
    const { body, client } = this.player
    this.told = body.traits()
    client.see({ kind: 'entityTraits', entity: body })
  }

  sync(): void {
    const { body } = this.player
    if (body.revisions.traits === this.revision && body.air === this.told.air) return
    this.revision = body.revisions.traits
    const now = body.traits()
    if (TOLD.some((trait) => !isDeepStrictEqual(now[trait], this.told[trait]))) this.send()
  }
}

import { isDeepStrictEqual } from 'node:util'
import type { EntityTraits, EntityView } from '../../world/index.ts'
import type { Player } from './player.ts'

/** What only the server decides. */
const TOLD = ['onFire', 'invisible', 'sleepingAt', 'air', 'usingHand', 'absorption', 'effectColours'] as const
/** These cannot be told without the rest of the stance. */
const WITH_STANCE: readonly string[] = ['onFire', 'invisible', 'sleepingAt']

/**
 * Tells a client about its own body. It hears only what changed, since a late echo of its own sprinting or eating would
 * undo what it has done since.
 */
export class OwnTraits {
  private told: EntityTraits = {}
  private revision = -1

  constructor(private readonly player: Player) {}

  /** For a client that has made its player anew. */
  sendAll(): void {
    const { body, client } = this.player
    this.told = body.traits()
    client.see({ kind: 'entityTraits', entity: body })
  }

  sync(): void {
    const { body, client } = this.player
    if (body.revisions.traits === this.revision && body.air === this.told.air) return
    const now = body.traits()
    const changed = TOLD.filter((trait) => !isDeepStrictEqual(now[trait], this.told[trait]))
    this.revision = body.revisions.traits
    this.told = now
    if (changed.length === 0) return
    const { onFire, invisible, sneaking, sprinting, pose } = now
    const news: EntityTraits = {
      ...Object.fromEntries(changed.map((trait) => [trait, now[trait]])),
      ...(changed.some((trait) => WITH_STANCE.includes(trait)) && { onFire, invisible, sneaking, sprinting, pose }),
    }
    client.see({ kind: 'entityTraits', entity: Object.create(body, { traits: { value: () => news } }) as EntityView })
  }
}

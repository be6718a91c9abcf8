import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import type { IslandKind } from '../ports.ts'
import type { Realm } from '../realm.ts'

const KEY = 'invitations'
/** How many may wait for one player, from one team, and on the whole server. */
const LIMITS = { invitee: 16, team: 32, all: 2048 }

const person = z.object({ id: z.string(), name: z.string() })
const invitation = z.object({
  islandId: z.string(),
  kind: z.enum(['player', 'society']),
  /** The island's or the society's name at the time. */
  team: z.string(),
  inviter: person,
  invitee: person,
  /** Milliseconds since 1970. */
  expiresAt: z.number(),
})
const schema = z.object({ waiting: z.array(invitation) })

export type Invitation = Readonly<z.infer<typeof invitation>>

/** The invitations that wait, oldest first, saved as one document. A damaged one is logged, and counts as empty. */
export class InvitationStore {
  private waiting: readonly Invitation[] = []
  private nextExpiry = Infinity

  constructor(private readonly realm: Realm) {
    realm.game.documents.load(KEY, (saved) => {
      const waiting = typeof saved === 'string' ? [] : this.read(saved)
      this.keep([...waiting, ...this.waiting].slice(-LIMITS.all))
      realm.game.documents.watch?.(KEY, { waiting }, (newer) => {
        // One that is being accepted is known by its identity.
        const known = (each: Invitation) => this.waiting.find((old) => isDeepStrictEqual(old, each)) ?? each
        this.keep(this.read(newer).slice(-LIMITS.all).map(known))
      })
    })
  }

  /** Those that still hold. */
  to(playerId: string, kind: IslandKind): Invitation[] {
    const now = this.realm.clock.now()
    return this.waiting.filter((each) => each.invitee.id === playerId && each.kind === kind && each.expiresAt > now)
  }

  /** It replaces one from the same team to the same player. False if too many wait already. */
  add(added: Invitation): boolean {
    const sameTeam = ({ islandId }: Invitation) => islandId === added.islandId
    const sameInvitee = ({ invitee }: Invitation) => invitee.id === added.invitee.id
    const others = this.waiting.filter((each) => !(sameTeam(each) && sameInvitee(each)))
    const fits =
      others.length < LIMITS.all &&
      others.filter(sameTeam).length < LIMITS.team &&
      others.filter(sameInvitee).length < LIMITS.invitee
    if (fits) this.save([...others, added])
    return fits
  }

  /** Removes those that match, and returns them. */
  take(matches: (invitation: Invitation) => boolean): Invitation[] {
    const taken = this.waiting.filter(matches)
    if (taken.length > 0) this.save(this.waiting.filter((each) => !matches(each)))
    return taken
  }

  takeExpired(): Invitation[] {
    const now = this.realm.clock.now()
    return now < this.nextExpiry ? [] : this.take(({ expiresAt }) => expiresAt <= now)
  }

  private read(saved: JsonObject): Invitation[] {
    const { data, error } = schema.safeParse(saved)
    if (error) this.realm.logFailure(`Could not read ${KEY}`, new Error(z.prettifyError(error)))
    return data?.waiting ?? []
  }

  private keep(waiting: readonly Invitation[]): void {
    this.waiting = waiting
    this.nextExpiry = Math.min(...waiting.map(({ expiresAt }) => expiresAt))
  }

  private save(waiting: readonly Invitation[]): void {
    this.keep(waiting)
    this.realm.game.documents.save(KEY, () => ({ waiting: [...this.waiting] }))
  }
}

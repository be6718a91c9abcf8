/** What a villager has heard of players. */
import { z } from 'zod'

/** For each kind: what a point does to a reputation, the most points, and how many are lost in a day and in a telling. */
const KINDS = {
  killed: { weight: -5, most: 100, daily: 10, telling: 10 },
  hurt: { weight: -1, most: 200, daily: 20, telling: 20 },
  kind: { weight: 1, most: 25, daily: 1, telling: 5 },
  cured: { weight: 5, most: 20, daily: 0, telling: 20 },
  traded: { weight: 1, most: 25, daily: 2, telling: 20 },
}
type Kind = keyof typeof KINDS

/** Beyond these the weakest is forgotten. */
const MAX_RUMOURS = 32
const LEAST_POINTS = 2

const rumour = z.object({
  playerId: z.string(),
  kind: z.enum(Object.keys(KINDS) as Kind[]),
  points: z.int().min(0).max(200),
})
type Rumour = z.infer<typeof rumour>

export const gossipSchema = z.array(rumour).max(MAX_RUMOURS)
export type Gossip = Rumour[]

const worthOf = ({ kind, points }: Rumour) => KINDS[kind].weight * points
const sameTopic = (a: Omit<Rumour, 'points'>, b: Rumour) => a.playerId === b.playerId && a.kind === b.kind

export const BEST_REPUTATION = Object.values(KINDS).reduce(
  (sum, { weight, most }) => sum + Math.max(0, weight * most),
  0,
)

export const reputationOf = (gossip: Gossip, playerId: string): number =>
  gossip.reduce((sum, each) => sum + (each.playerId === playerId ? worthOf(each) : 0), 0)

/** Of two on one topic the stronger is kept. */
function merged(rumours: Gossip): Gossip {
  const strongest = rumours
    .filter(({ points }) => points >= LEAST_POINTS)
    .sort((a, b) => Math.abs(worthOf(b)) - Math.abs(worthOf(a)))
  return strongest.filter((each) => strongest.find((other) => sameTopic(each, other)) === each).slice(0, MAX_RUMOURS)
}

export function noted(gossip: Gossip, playerId: string, kind: Kind, points: number): Gossip {
  const known = gossip.find((each) => sameTopic({ playerId, kind }, each))?.points ?? 0
  return merged([...gossip, { playerId, kind, points: Math.min(KINDS[kind].most, known + points) }])
}

const weakened = (gossip: Gossip, by: 'daily' | 'telling') =>
  gossip.map((each) => ({ ...each, points: each.points - KINDS[each.kind][by] }))

export const aDayOlder = (gossip: Gossip): Gossip => merged(weakened(gossip, 'daily'))

export const afterHearing = (gossip: Gossip, told: Gossip): Gossip => merged([...gossip, ...weakened(told, 'telling')])

import { z } from 'zod'
import { opacityOf } from '../../data/index.ts'
import { at, type BlockPos, grown, TICKS_PER_SECOND, type World } from '../../world/index.ts'
import type { BlockSite } from '../blocks/behaviour.ts'
import { Living } from '../living/living.ts'

const MAX_TIERS = 4

/** The tiers of pyramid that each primary power needs. */
const PRIMARY = { speed: 1, haste: 1, resistance: 2, jump_boost: 2, strength: 3 }
const primary = z.enum(Object.keys(PRIMARY) as (keyof typeof PRIMARY)[])

export const beaconData = z.object({
  primary: primary.optional(),
  secondary: z.union([primary, z.literal('regeneration')]).optional(),
  components: z.record(z.string(), z.json()).optional(),
})
export type BeaconData = z.infer<typeof beaconData>

export const powersAt = (world: World, pos: BlockPos): BeaconData => world.blockEntityAt(pos)?.data ?? {}

/** The whole layers under it, 0 to 4. */
export function tiersUnder({ game, world, pos }: BlockSite): number {
  const base = game.data.tags.members('block', 'beacon_base_blocks')
  for (let tier = 1; tier <= MAX_TIERS; tier++) {
    for (let x = pos.x - tier; x <= pos.x + tier; x++) {
      for (let z = pos.z - tier; z <= pos.z + tier; z++) {
        if (!base.has(world.blockAt(at(x, pos.y - tier, z)).name)) return tier - 1
      }
    }
  }
  return MAX_TIERS
}

/** Whether anything that stops all light is above it. As in vanilla, the beam goes through bedrock. */
export function isCovered({ world, pos }: BlockSite): boolean {
  const roof = world.highestBlockAt(pos.x, pos.z, (state) => opacityOf(state.id) === 15 && !state.is('bedrock'))
  return roof !== undefined && roof.y > pos.y
}

/**
 * What to store for a choice on the screen; undefined if the pyramid does not allow it. A screen keeps its second
 * power when the first changes or the pyramid shrinks, so one that does not fit is only left out.
 */
export function chosenPowers(tiers: number, first: string | null, second: string | null): BeaconData | undefined {
  const { data: power } = primary.safeParse(first)
  if (!power || PRIMARY[power] > tiers) return undefined
  if (tiers < MAX_TIERS || (second !== power && second !== 'regeneration')) return { primary: power }
  return { primary: power, secondary: second === power ? power : 'regeneration' }
}

const isWithin = (range: number, pos: BlockPos, { box }: Living) => {
  const [west, floor, north, east, , south] = grown([pos.x, pos.y, pos.z, pos.x + 1, pos.y + 1, pos.z + 1], range)
  return box[3] > west && box[0] < east && box[5] > north && box[2] < south && box[4] > floor
}

/** Renews the effects of every player in range, which has no ceiling. False if the beacon is dark. */
export function shine(site: BlockSite): boolean {
  const { world, pos } = site
  const { primary, secondary } = powersAt(world, pos)
  const tiers = tiersUnder(site)
  if (!primary || tiers === 0 || isCovered(site)) return false
  const ticks = (9 + 2 * tiers) * TICKS_PER_SECOND
  const extra = tiers === MAX_TIERS ? secondary : undefined
  for (const body of world.bodies()) {
    if (!(body instanceof Living) || body.hidden || !isWithin(10 + 10 * tiers, pos, body)) continue
    body.addEffect(world, primary, ticks, extra === primary ? 1 : 0)
    if (extra && extra !== primary) body.addEffect(world, extra, ticks)
  }
  return true
}

/** Where players wait before a round, and where its podium stands. */
import type { BlockPos, Point, Pose } from '../../../world/index.ts'
import { chequered, lampPost, poseOn } from './props.ts'
import { offset, type Site } from './site.ts'

const [HALF_X, HALF_Z] = [6, 4]
const STEPS = [
  { x: 0, height: 3, block: 'gold_block' },
  { x: -1, height: 2, block: 'iron_block' },
  { x: 1, height: 1, block: 'waxed_copper_block' },
]
const PODIUM_Z = -2

export function drawDeck(site: Site, deck: BlockPos): void {
  const layer = (y: number, inset: number) =>
    [offset(deck, inset - HALF_X, y, inset - HALF_Z), offset(deck, HALF_X - inset, y, HALF_Z - inset)] as const
  site.fill(...layer(-1, 2), 'stripped_dark_oak_wood')
  site.fill(...layer(0, 0), 'dark_oak_planks')
  site.fill(...layer(0, 1), chequered('smooth_quartz', 'birch_planks'))
  site.fill(...layer(1, 0), 'dark_oak_fence')
  site.fill(...layer(1, 1), 'air')
  for (const x of [-HALF_X, HALF_X]) for (const z of [-HALF_Z, HALF_Z]) lampPost(site, offset(deck, x, 0, z))
  for (const x of [-3, 3]) site.set(offset(deck, x, 0, 0), 'sea_lantern')
  for (const { x, height, block } of STEPS)
    site.fill(offset(deck, x, 1, PODIUM_Z), offset(deck, x, height, PODIUM_Z), block)
}

/** In a row, from the middle outwards. */
export function spotOnDeck(deck: BlockPos, seat: number, yaw = 0): Pose {
  return poseOn(offset(deck, Math.ceil(seat / 2) * (seat % 2 ? -1 : 1), 0, 2), yaw)
}

export function spotOnPodium(deck: BlockPos, place: number): Pose | undefined {
  const step = STEPS[place - 1]
  return step && poseOn(offset(deck, step.x, step.height, PODIUM_Z))
}

export const isOnDeck = (deck: BlockPos, { x, y, z }: Point): boolean =>
  Math.abs(x - deck.x) < HALF_X + 2 && Math.abs(z - deck.z) < HALF_Z + 2 && y > deck.y - 1 && y < deck.y + 8

/** What several arenas are dressed with. */
import { at, type BlockPos, type Pose, type Random } from '../../../world/index.ts'
import { pick } from './chance.ts'
import { discAround, offset, type Paint, type Site, spanBetween } from './site.ts'

const FLOWERS = ['poppy', 'dandelion', 'cornflower', 'oxeye_daisy', 'short_grass', 'short_grass', 'short_grass']
export const RAINBOW = ['red', 'orange', 'yellow', 'lime', 'light_blue', 'blue', 'purple', 'magenta']

/** Standing on that block. */
export const poseOn = ({ x, y, z }: BlockPos, yaw = 0): Pose => ({ x: x + 0.5, y: y + 1, z: z + 0.5, yaw, pitch: 0 })

export const yawTowards = (from: BlockPos, to: BlockPos): number =>
  (Math.atan2(from.x - to.x, to.z - from.z) * 180) / Math.PI

export const onCircle = (centre: BlockPos, radius: number, angle: number): BlockPos =>
  at(Math.round(centre.x + radius * Math.cos(angle)), centre.y, Math.round(centre.z + radius * Math.sin(angle)))

export const chequered =
  (even: string, odd: string): Paint =>
  ({ x, y, z }) =>
    (x + y + z) % 2 === 0 ? even : odd

/** The tapering rock under a round floor. It is hollow, since nobody sees its inside. */
export function keel(site: Site, random: Random, floor: BlockPos, radius: number, rocks: readonly string[]): void {
  const step = Math.max(1.3, radius / 6)
  for (let depth = 1, outer = radius - 0.5; outer > 0; depth++, outer -= step) {
    const centre = offset(floor, 0, -depth, 0)
    const ring = discAround(centre, outer).filter((pos) => spanBetween(pos, centre) > outer - step - 1)
    site.paint(ring, () => pick(random, rocks))
  }
}

export function flowers(site: Site, random: Random, ground: readonly BlockPos[]): void {
  for (const pos of ground) if (random.oneIn(5)) site.set(offset(pos, 0, 1, 0), pick(random, FLOWERS))
}

export function tree(site: Site, ground: BlockPos, wood: string, height = 5): void {
  const leaves = `${wood}_leaves[persistent=true]`
  ;[2.2, 2.6, 1.8, 1].forEach((radius, i) =>
    site.paint(discAround(offset(ground, 0, height - 1 + i, 0), radius), leaves),
  )
  site.fill(offset(ground, 0, 1, 0), offset(ground, 0, height, 0), `${wood}_log`)
}

export function palm(site: Site, ground: BlockPos): void {
  const leaves = 'jungle_leaves[persistent=true]'
  site.fill(offset(ground, 0, 1, 0), offset(ground, 0, 6, 0), 'jungle_log')
  site.fill(offset(ground, -2, 7, 0), offset(ground, 2, 7, 0), leaves)
  site.fill(offset(ground, 0, 7, -2), offset(ground, 0, 7, 2), leaves)
  for (const side of [-3, 3]) site.paint([offset(ground, side, 6, 0), offset(ground, 0, 6, side)], leaves)
}

export function lampPost(site: Site, ground: BlockPos): void {
  site.fill(offset(ground, 0, 1, 0), offset(ground, 0, 2, 0), 'dark_oak_fence')
  site.set(offset(ground, 0, 3, 0), 'lantern')
}

/** A floating meadow with a tree. */
export function islet(site: Site, random: Random, centre: BlockPos, radius: number): void {
  const turf = discAround(centre, radius)
  keel(site, random, centre, radius, ['dirt', 'stone', 'stone', 'andesite', 'mossy_cobblestone'])
  site.paint(turf, 'grass_block')
  flowers(site, random, turf)
  tree(site, centre, pick(random, ['oak', 'birch', 'cherry']))
}

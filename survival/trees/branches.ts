/** Trunks that divide into branches. */
import { above, axisOf, beside, type BlockPos, type Horizontal, opposite } from '../../world/index.ts'
import { anySide, raised, shifted } from './sketch.ts'
import type { Crown, Growth, Trunk } from './tree.ts'
import { column } from './trunks.ts'

/** The cells on a straight line, both ends included. */
function lineBetween(from: BlockPos, to: BlockPos): BlockPos[] {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z]
  const steps = Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dz))
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = (whole: number) => Math.round((whole * step) / (steps || 1))
    return shifted(from, part(dx), part(dy), part(dz))
  })
}

/** Each log lies along the way that it is furthest from the trunk. */
function limb({ log }: Growth, from: BlockPos, to: BlockPos): void {
  for (const pos of lineBetween(from, to)) {
    const [x, z] = [Math.abs(pos.x - from.x), Math.abs(pos.z - from.z)]
    log(pos, x + z === 0 ? 'y' : x >= z ? 'x' : 'z')
  }
}

/** Blocks that a fancy oak's limb rises for each that it reaches out, and the height of the foliage at its end. */
const LIMB_SLOPE = 0.381
const CLUSTER_HEIGHT = 5

/** The fancy oak: on each level, one limb to a point within an egg-shaped outline, if the way there is clear. */
export const spreading: Trunk = (growth) => {
  const { foot, random, isFree } = growth
  const full = growth.height + 2
  const top = Math.floor(full * 0.618)
  const crowns: Crown[] = [{ pos: raised(foot, full - CLUSTER_HEIGHT) }]
  column(growth, foot, top + 1)
  for (let level = full - CLUSTER_HEIGHT; level >= full * 0.3; level--) {
    const reach = (Math.sqrt(level * (full - level)) / 2) * (random.float() + 0.328)
    const angle = random.float() * 2 * Math.PI
    const [x, z] = [Math.round(reach * Math.sin(angle)), Math.round(reach * Math.cos(angle))]
    const end = shifted(foot, x, level - 1, z)
    const joint = Math.min(top, Math.floor(level - 1 - Math.hypot(x, z) * LIMB_SLOPE))
    const way = [...lineBetween(raised(foot, joint), end), ...lineBetween(end, raised(end, CLUSTER_HEIGHT))]
    if (joint < full * 0.2 || !way.every(isFree)) continue
    limb(growth, raised(foot, joint), end)
    crowns.push({ pos: end })
  }
  return crowns
}

/** Goes out level from the trunk, further if the trunk goes on above it, and then climbs by uneven steps. */
function arm({ foot, height, random, log }: Growth, side: Horizontal, joint: number, trunkGoesOn: boolean): Crown {
  const start = trunkGoesOn ? 2 : 1
  let pos = raised(foot, joint)
  for (let step = 0; step < start; step++) log((pos = beside(pos, side)), axisOf(side))
  let [out, up] = [random.int(1, 3), height - random.int(1, 2) - joint]
  while (out + up > 0) {
    if (random.chance(up / (out + up))) {
      log((pos = above(pos)))
      up--
    } else {
      log((pos = beside(pos, side)), axisOf(side))
      out--
    }
  }
  return { pos: above(pos) }
}

/** The cherry: one arm, two opposite ones, or those and the trunk's own top. */
export const candelabra: Trunk = (growth) => {
  const { foot, height, random } = growth
  const tops = random.int(1, 3)
  const joints = (random.oneIn(2) ? [height - 4, height - 5] : [height - 5, height - 4]).slice(0, tops)
  const length = tops === 3 ? height : Math.max(...joints) + 1
  column(growth, foot, length)
  const side = anySide(random)
  const crowns = joints.map((joint, index) =>
    arm(growth, index === 0 ? side : opposite(side), joint, joint < length - 1),
  )
  return tops === 3 ? [{ pos: raised(foot, height) }, ...crowns] : crowns
}

/** The mangrove: half of its logs send a branch of up to that many logs out and up, with foliage all along. */
export function upswept(longest: number): Trunk {
  return ({ foot, height, random, log }) => {
    const crowns: Crown[] = [{ pos: raised(foot, height) }]
    for (let level = 0; level < height; level++) {
      let pos = raised(foot, level)
      if (!log(pos) || level === height - 1 || random.oneIn(2)) continue
      const side = anySide(random)
      const length = Math.min(height - 1, random.int(0, longest))
      for (let step = 0; step < length; step++) {
        log((pos = above(beside(pos, side))))
        crowns.push({ pos })
      }
      if (length > 0) crowns.push({ pos: above(pos) }, { pos: raised(pos, -1) })
    }
    return crowns
  }
}

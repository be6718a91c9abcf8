/** Shapes of foliage. Nearly all are square layers round a crown, cut to an outline. */
import { below, type BlockPos } from '../../world/index.ts'
import { shifted, square, stepsBetween } from './sketch.ts'
import type { Crown, Foliage, Growth } from './tree.ts'

/** Whether a layer has a leaf at these distances from the trunk. */
type Outline = (x: number, z: number, radius: number) => boolean

const whole: Outline = () => true
const cornerless: Outline = (x, z, radius) => radius === 0 || x + z < 2 * radius
const octagon: Outline = (x, z, radius) => x + z <= 2 * radius - 2
const disc: Outline = (x, z, radius) => x + z < 7 && x * x + z * z <= radius * radius

/** Draws one layer, `level` above the crown, and returns the leaves on its rim. */
function layer({ leaf }: Growth, { pos, wide }: Crown, level: number, radius: number, outline: Outline): BlockPos[] {
  const fromTrunk = (offset: number) => (wide && offset > 0 ? offset - 1 : Math.abs(offset))
  const rim: BlockPos[] = []
  for (const [dx, dz] of square(-radius, wide ? radius + 1 : radius)) {
    const [x, z, cell] = [fromTrunk(dx), fromTrunk(dz), shifted(pos, dx, level, dz)]
    if (outline(x, z, radius) && leaf(cell) && Math.max(x, z) === radius) rim.push(cell)
  }
  return rim
}

/** Oak, birch and jungle: two wide layers and two narrow ones. */
export const blob: Foliage = (growth, crown) => {
  const ragged: Outline = (x, z, radius) => cornerless(x, z, radius) || growth.random.oneIn(2)
  layer(growth, crown, 0, 1, cornerless)
  for (const [index, radius] of [1, 2, 2].entries()) layer(growth, crown, -1 - index, radius, ragged)
}

/** The fancy oak's cluster. */
export const ball: Foliage = (growth, crown) => {
  for (const [level, radius] of [1, 2, 2, 2, 1].entries()) layer(growth, crown, level, radius, cornerless)
}

/** The spruce: skirts that widen downwards, each starting narrow again. */
export const tiers: Foliage = (growth, crown) => {
  const { random, height } = growth
  const [widest, lowest] = [random.int(2, 3), -Math.max(4, height - random.int(1, 2))]
  let [radius, skirt] = [random.int(0, 1), 1]
  for (let level = random.int(0, 2); level >= lowest; level--) {
    layer(growth, crown, level, radius, cornerless)
    if (radius < skirt) radius++
    else [radius, skirt] = [skirt === 1 ? 0 : 1, Math.min(widest, skirt + 1)]
  }
}

/** The giant spruce and pine: a cone whose depth is in that range, with every other layer standing out. */
export function cone(least: number, most: number): Foliage {
  return (growth, crown) => {
    const depth = growth.random.int(least, most)
    const radiusAt = (down: number) => Math.floor((down / depth) * 3.5)
    for (let down = 0; down <= depth; down++) {
      const standsOut =
        down > 0 && down < depth && radiusAt(down) === radiusAt(down + 1) && (crown.pos.y - down) % 2 === 0
      layer(growth, crown, -down, radiusAt(down) + Number(standsOut), disc)
    }
  }
}

/** The giant jungle tree. */
export const dome: Foliage = (growth, crown) => {
  const depth = crown.wide ? 2 : growth.random.int(1, 2)
  for (let down = 0; down <= depth; down++) layer(growth, crown, -down, 3 + (crown.extra ?? 0) + down, disc)
}

/** The acacia. */
export const parasol: Foliage = (growth, crown) => {
  const radius = 2 + (crown.extra ?? 0)
  layer(growth, crown, -1, radius, cornerless)
  layer(growth, crown, 0, radius - 1, (x, z) => x * z <= 1)
}

/** Dark and pale oak. */
export const canopy: Foliage = (growth, crown) => {
  if (crown.wide) {
    layer(growth, crown, -1, 2, whole)
    layer(growth, crown, 0, 3, cornerless)
    layer(growth, crown, 1, 2, octagon)
    if (growth.random.oneIn(2)) layer(growth, crown, 2, 0, whole)
  } else {
    layer(growth, crown, -1, 2, cornerless)
    layer(growth, crown, 0, 1, whole)
  }
}

/** The cherry: a broad cloud with holes at its edges, and strands that hang from its two lowest layers. */
export const blossom: Foliage = (growth, crown) => {
  const { random, leaf } = growth
  const hole = () => random.oneIn(4)
  const frayed: Outline = (x, z, radius) =>
    radius > 2 ? cornerless(x, z, radius) && (octagon(x, z, radius) || !hole()) : cornerless(x, z, radius) || !hole()
  for (const [level, radius] of [3, 2, 1].entries()) layer(growth, crown, level, radius, frayed)
  const rims = [
    ...layer(growth, crown, -1, 3, (x, z, radius) => frayed(x, z, radius) && (Math.max(x, z) < radius || !hole())),
    ...layer(growth, crown, -2, 2, frayed),
  ]
  const hang = (pos: BlockPos, odds: number) =>
    stepsBetween(pos, below(crown.pos)) < 7 && random.oneIn(odds) && leaf(pos)
  for (const pos of rims.map(below)) if (hang(pos, 6)) hang(below(pos), 3)
}

/** Azalea and mangrove: that many leaves thrown round the crown, thickest in the middle. */
export function scattered(tries: number): Foliage {
  return ({ random, leaf }, { pos }) => {
    const within = (reach: number) => random.int(0, reach) - random.int(0, reach)
    for (let i = 0; i < tries; i++) leaf(shifted(pos, within(2), within(1), within(2)))
  }
}

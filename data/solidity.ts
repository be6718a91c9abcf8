import type { BlockState, ShapeBox } from './blocks.ts'

const ALWAYS_SOLID =
  /_sign$|_pressure_plate$|_banner$|_fence$|_fence_gate$|_wall$|chain$|lantern$|^dead_.*coral|amethyst_(bud|cluster)$|lightning_rod$|^(cobweb|bamboo|bamboo_sapling|cake|conduit|bell|moving_piston|pointed_dripstone|sculk_vein|turtle_egg|dried_ghast)$|candle_cake$/
const NEVER_SOLID = /^(ladder|snow|end_rod|chorus_plant|chorus_flower|azalea|flowering_azalea|big_dripleaf)$/

/** The game's rough "solid": tall or bulky enough, or listed as such. Signs and banners stand on these. */
export function isSolid({ name, boxes }: BlockState): boolean {
  if (ALWAYS_SOLID.test(name)) return true
  if (boxes.length === 0 || NEVER_SOLID.test(name)) return false
  const span = (axis: number) => Math.max(...boxes.map((b) => b[axis + 3]!)) - Math.min(...boxes.map((b) => b[axis]!))
  return span(1) >= 1 || (span(0) + span(1) + span(2)) / 3 >= 0.7291666
}

export const isFullCube = ({ boxes }: BlockState): boolean =>
  boxes.length === 1 && boxes[0]!.every((edge, i) => edge === (i < 3 ? 0 : 1))

const SEE_THROUGH = /glass$|_leaves$|copper_grate$|^(mangrove_roots|barrier)$/

/** Whole blocks that let a head inside them breathe, and on which no mob spawns. */
export const isSeeThrough = ({ name }: BlockState): boolean => SEE_THROUGH.test(name)

export const isOpaqueCube = (state: BlockState): boolean => isFullCube(state) && !isSeeThrough(state)

const HARMFUL = /^(lava(_cauldron)?|(soul_)?fire|cactus|magma_block|sweet_berry_bush|wither_rose|powder_snow)$/

/** Blocks that nobody should be led or put into, or onto. */
export const isHarmful = (state: BlockState): boolean =>
  HARMFUL.test(state.name) || (state.name.endsWith('campfire') && state.flag('lit'))

const motionBlocking = new Map<number, boolean>()

/** Stops fluids and rain, and counts in the heightmap. */
export function blocksMotion(state: BlockState): boolean {
  let blocks = motionBlocking.get(state.id)
  if (blocks === undefined) {
    blocks = isSolid(state) && !state.is('cobweb') && !state.is('bamboo_sapling')
    motionBlocking.set(state.id, blocks)
  }
  return blocks
}

/**
 * Which quarters of each face a shape covers whole: four bits a face, for down, up, north, south, west and east from
 * the lowest bits up. Opposite faces number their quarters alike, so two that touch can be combined with `|`.
 */
export function faceCover(boxes: readonly ShapeBox[]): number {
  let cover = 0
  for (let face = 0; face < 6; face++) {
    const axis = [1, 2, 0][face >> 1]!
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3]
    const touching = boxes.filter((box) => (face & 1 ? box[axis + 3]! >= 1 : box[axis]! <= 0))
    let quarters = touching.length > 0 ? 15 : 0
    for (let pixel = 0; pixel < 256 && quarters; pixel++) {
      const [a, b] = [((pixel & 15) + 0.5) / 16, ((pixel >> 4) + 0.5) / 16]
      const covered = touching.some((box) => box[u]! < a && a < box[u + 3]! && box[v]! < b && b < box[v + 3]!)
      if (!covered) quarters &= ~(1 << ((a < 0.5 ? 0 : 1) + (b < 0.5 ? 0 : 2)))
    }
    cover |= quarters << (face * 4)
  }
  return cover
}

/** Whether two shapes, by their `faceCover`, leave no gap where they meet. `face` leads from the first to the second. */
export function facesSeal(from: number, to: number, face: number): boolean {
  return (((from >> (face * 4)) | (to >> ((face ^ 1) * 4))) & 15) === 15
}

import { at } from '../../../world/index.ts'

/** Blocks from a channel's floor to the landing: enough to kill at 20 health. */
const DROP = 24
/** Each channel is 7 long, so that its water would run on into the shaft but for the signs. */
const ARM = 7

/**
 * The dark room of the tutorials: four floors, four water channels lined with open trapdoors, and a 2 x 2 shaft with
 * signs at its mouth. `landing` is the least corner of the shaft's foot, at the height of the feet. It takes 9 blocks on
 * each side. Returns where to stand: more than 24 blocks from every floor, and less than 32.
 */
export function buildFarm(island, landing) {
  const fill = ([x1, y1, z1], [x2, y2, z2], block) =>
    island.fill(
      at(landing.x + x1, landing.y + y1, landing.z + z1),
      at(landing.x + x2, landing.y + y2, landing.z + z2),
      block,
    )
  const set = (cell, block) => fill(cell, cell, block)
  const [low, high, bed] = [-ARM, ARM + 1, DROP]

  fill([-1, -1, -1], [6, -1, 2], 'glass')
  fill([-1, 0, -1], [2, bed - 2, 2], 'glass')
  fill([low - 1, bed - 1, low - 1], [high + 1, bed + 3, high + 1], 'cobblestone')
  fill([low - 1, bed + 4, low - 1], [high + 1, bed + 4, high + 1], 'cobblestone_slab[type=bottom]')
  fill([-1, bed - 16, -1], [2, bed - 2, 2], 'cobblestone')
  fill([low, bed + 2, low], [high, bed + 3, high], 'air')
  fill([low, bed, 0], [high, bed + 1, 1], 'air')
  fill([0, bed, low], [1, bed + 1, high], 'air')
  fill([0, 0, 0], [1, bed, 1], 'air')

  // Each sign hangs on the next.
  set([0, bed, 0], 'oak_wall_sign[facing=west]')
  set([1, bed, 0], 'oak_wall_sign[facing=north]')
  set([1, bed, 1], 'oak_wall_sign[facing=east]')
  set([0, bed, 1], 'oak_wall_sign[facing=south]')

  const trapdoor = (facing) => `oak_trapdoor[open=true,half=top,facing=${facing}]`
  for (const [from, to, end] of [
    [low, -1, low],
    [2, high, high],
  ]) {
    fill([from, bed + 1, 0], [to, bed + 1, 0], trapdoor('south'))
    fill([from, bed + 1, 1], [to, bed + 1, 1], trapdoor('north'))
    fill([0, bed + 1, from], [0, bed + 1, to], trapdoor('east'))
    fill([1, bed + 1, from], [1, bed + 1, to], trapdoor('west'))
    fill([end, bed, 0], [end, bed, 1], 'water')
    fill([0, bed, end], [1, bed, end], 'water')
  }
  return at(landing.x + 5.5, landing.y, landing.z + 1)
}

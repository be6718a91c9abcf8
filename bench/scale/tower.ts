import { blockState } from '../../data/index.ts'
import { ADMIN, at, type World } from '../../world/index.ts'

const [SIDE, FLOORS, STOREY, LOWEST] = [160, 20, 4, 80]
export const TOWER_BLOCKS = SIDE ** 2 * FLOORS
const MATERIALS = [
  ...['stone', 'cobblestone', 'stone_bricks', 'andesite', 'diorite', 'granite', 'deepslate', 'bricks', 'sandstone'],
  ...['oak_planks', 'spruce_planks', 'birch_planks', 'oak_log', 'oak_slab', 'stone_stairs', 'glass', 'white_wool'],
  ...['terracotta', 'quartz_block', 'iron_block', 'hay_block', 'netherrack', 'dirt', 'grass_block'],
].map((name) => blockState(name))
/** Apart on each floor. The lamps leave no dark place for monsters. */
const [LAMPS, BARRELS] = [10, 32]

/** Builds lit floors of mixed blocks in random runs over the starter island, 500 sections in all. Yields between rows. */
export function* buildTower(world: World): Generator<void> {
  const random = world.random('bench')
  let material = MATERIALS[0]!
  const blockFor = (x: number, z: number) => {
    if (x % LAMPS === 0 && z % LAMPS === 0) return blockState('glowstone')
    if (x % BARRELS === 5 && z % BARRELS === 5) return blockState('barrel')
    return random.oneIn(6) ? (material = MATERIALS[random.int(0, MATERIALS.length - 1)]!) : material
  }
  for (let row = 0; row < FLOORS * SIDE; row++) {
    const [y, z] = [LOWEST + STOREY * Math.floor(row / SIDE), row % SIDE]
    world.edit(ADMIN, (edit) => {
      for (let x = 0; x < SIDE; x++) edit.setBlock(at(x - SIDE / 2, y, z - SIDE / 2), blockFor(x, z))
    })
    if (row % 20 === 19) yield
  }
  while (world.waiting.updates > 0) yield
}

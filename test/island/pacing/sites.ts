/** Where a newcomer puts things on each island. The hints leave that to the player's eyes. */
import { at } from '../../../world/index.ts'
import { positionsBetween } from '../../support/test-world.ts'

/** From west to east. */
const row = (x, y, z, length) => positionsBetween(at(x, y, z), at(x + length - 1, y, z))

/** `trench` is the generator's four holes, and the `bridge` runs south from the block named. */
export const SITES = {
  classic: {
    chest: at(2, 65, 2),
    tree: at(0, 65, -1),
    table: at(-3, 65, 2),
    pool: row(-1, 64, -2, 3),
    trench: row(-2, 64, 0, 4),
    sapling: at(-2, 65, -2),
    torch: at(-2, 65, -1),
    meadow: at(2, 64, -1),
    field: row(-2, 65, 3, 3),
    minion: at(2, 65, -2),
    bridge: at(1, 64, 3),
  },
  desert: {
    chest: at(3, 65, 2),
    tree: at(0, 65, -4),
    table: at(-1, 65, 3),
    trench: row(-1, 64, 0, 4),
    sapling: at(-1, 65, -4),
    torch: at(0, 65, -3),
    meadow: at(-1, 64, -2),
    field: row(-4, 65, -1, 3),
    minion: at(2, 65, 4),
    bridge: at(0, 64, 5),
  },
  jungle: {
    chest: at(3, 65, 2),
    tree: at(-2, 65, -4),
    table: at(-1, 65, 3),
    trench: row(-2, 64, 0, 4),
    sapling: at(2, 65, -4),
    torch: at(3, 65, -4),
    meadow: at(0, 64, -2),
    field: row(3, 65, 0, 2).concat(at(3, 65, 1)),
    minion: at(1, 65, 3),
    bridge: at(0, 64, 4),
  },
}

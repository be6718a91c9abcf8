/** Every tree, and what grows it. */
import type { Random } from '../../world/index.ts'
import { leafVines, mossOnRoots, podzol, propagules, rootedSoil, trunkVines } from './adornments.ts'
import { candelabra, spreading, upswept } from './branches.ts'
import { ball, blob, blossom, canopy, cone, dome, parasol, scattered, tiers } from './foliage.ts'
import { stilts } from './roots.ts'
import type { Tree } from './tree.ts'
import { bent, forked, giant, giantWithBoughs, stout, straight } from './trunks.ts'

const wood = (name: string) => ({ log: `${name}_log`, leaves: [`${name}_leaves`] })

/** Clear to `radius` from that level up, and to `beneath` under it. */
const clear =
  (radius: number, from: number, beneath = 0): Tree['room'] =>
  (level) =>
    level < from ? beneath : radius

const oak: Tree = { ...wood('oak'), height: [4, 2, 0], room: clear(1, 1), trunk: straight, foliage: blob }
const fancyOak: Tree = {
  ...wood('oak'),
  height: [3, 11, 0],
  shortest: 4,
  room: clear(0, 0),
  trunk: spreading,
  foliage: ball,
}
const birch: Tree = { ...oak, ...wood('birch'), height: [5, 2, 0] }
const jungle: Tree = { ...oak, ...wood('jungle'), height: [4, 8, 0] }
const spruce: Tree = { ...wood('spruce'), height: [5, 2, 1], room: clear(2, 2), trunk: straight, foliage: tiers }
const acacia: Tree = { ...wood('acacia'), height: [5, 2, 2], room: clear(2, 1), trunk: forked, foliage: parasol }
const cherry: Tree = { ...wood('cherry'), height: [7, 1, 0], room: clear(2, 1), trunk: candelabra, foliage: blossom }

const azalea: Tree = {
  ...oak,
  leaves: ['azalea_leaves', 'azalea_leaves', 'azalea_leaves', 'flowering_azalea_leaves'],
  trunk: bent,
  foliage: scattered(50),
  adornments: [rootedSoil],
}

const mangrove: Tree = {
  ...wood('mangrove'),
  height: [2, 1, 4],
  room: clear(2, 2),
  growsThrough: 'mangrove_logs_can_grow_through',
  roots: stilts(1, 3),
  trunk: upswept(3),
  foliage: scattered(70),
  adornments: [mossOnRoots, leafVines(1 / 8), propagules],
}
const tallMangrove: Tree = { ...mangrove, height: [4, 1, 9], room: clear(2, 3), roots: stilts(3, 7), trunk: upswept(5) }

const giantSpruce: Tree = {
  ...wood('spruce'),
  height: [13, 2, 14],
  room: clear(2, 1, 1),
  trunk: giant,
  foliage: cone(13, 17),
  adornments: [podzol],
}
const giantPine: Tree = { ...giantSpruce, foliage: cone(3, 7) }

const giantJungle: Tree = {
  ...wood('jungle'),
  height: [10, 2, 19],
  room: clear(2, 1, 1),
  trunk: giantWithBoughs,
  foliage: dome,
  adornments: [trunkVines, leafVines(1 / 4)],
}

const darkOak: Tree = {
  ...wood('dark_oak'),
  height: [6, 2, 1],
  room: (level, height) => (level === 0 ? 0 : level < height - 1 ? 1 : 2),
  trunk: stout,
  foliage: canopy,
}
const paleOak: Tree = { ...darkOak, ...wood('pale_oak') }

type Choice = (random: Random) => Tree

const always =
  (tree: Tree): Choice =>
  () =>
    tree
const sometimes =
  (chance: number, tree: Tree, otherwise: Tree): Choice =>
  (random) =>
    random.chance(chance) ? tree : otherwise

/** What a plant becomes by itself, and as one of a square of four. */
export const SPECIES: ReadonlyMap<string, { readonly alone?: Choice; readonly inFours?: Choice }> = new Map(
  Object.entries({
    oak_sapling: { alone: sometimes(0.1, fancyOak, oak) },
    birch_sapling: { alone: always(birch) },
    spruce_sapling: { alone: always(spruce), inFours: sometimes(0.5, giantPine, giantSpruce) },
    jungle_sapling: { alone: always(jungle), inFours: always(giantJungle) },
    acacia_sapling: { alone: always(acacia) },
    cherry_sapling: { alone: always(cherry) },
    dark_oak_sapling: { inFours: always(darkOak) },
    pale_oak_sapling: { inFours: always(paleOak) },
    mangrove_propagule: { alone: sometimes(0.85, tallMangrove, mangrove) },
    azalea: { alone: always(azalea) },
    flowering_azalea: { alone: always(azalea) },
  }),
)

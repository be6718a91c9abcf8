/**
 * A dark room on a 1 x 1 shaft, at the end of a bridge. Two water channels run between two ledges, which are too narrow
 * for spiders, and meet at a sign over the shaft. Open trapdoors lure the mobs in.
 */
import { above, at } from '../../../world/index.ts'
import { positionsBetween } from '../../support/test-world.ts'
import { lay, pillar, place, pour, use } from './skills/building.ts'
import { mine } from './skills/gathering.ts'
import { craft, stockPlanks } from './skills/making.ts'
import { leapOff, walkTo } from './skills/walking.ts'
import { fillBucket, TABLE } from './workshop.ts'

/** The foot of the shaft. It is far enough from the island for animals to appear there. */
const LANDING = at(0, 65, 32)
/** From a channel's bed to the landing: enough to kill a witch, who would otherwise walk out and fight. */
const DROP = 29
const ARM = 4

const spot = (x, y, z) => at(LANDING.x + x, LANDING.y + y, LANDING.z + z)
const sheet = (y, x, z) => positionsBetween(spot(-x, y, -z), spot(x, y, z))
const ring = (y, x, z) =>
  sheet(y, x, z).filter((pos) => Math.abs(pos.x - LANDING.x) === x || Math.abs(pos.z - LANDING.z) === z)

/** Between 24 and 32 blocks from both ledges, so that mobs appear there and wander. */
export const LOOKOUT = spot(0, 0, -3)
export const CHANNELS = sheet(DROP, ARM, 0)
const DOORWAY = spot(0, 0, -1)
const BRIDGE = [...positionsBetween(at(0, 64, 4), spot(0, -1, -2)), ...sheet(-1, 1, 1)]
const BRIDGE_TORCHES = [at(0, 65, 14), spot(0, 0, -5)]
const CHANNEL_BED = [
  ...ring(DROP - 1, 1, 1),
  ...sheet(DROP - 1, ARM + 1, 0).filter(({ x }) => Math.abs(x - LANDING.x) > 1),
]
const BANKS = [ring(DROP, ARM + 1, 1), ring(DROP + 1, ARM + 1, 1)]
const ROOM = [ring(DROP + 2, ARM + 1, 2), ring(DROP + 3, ARM + 1, 2), sheet(DROP + 4, ARM + 1, 1)]
const TRAPDOOR_CRAFTS = Math.ceil(CHANNELS.length / 2)

export const MATERIALS = {
  cobblestone: [BRIDGE, CHANNEL_BED, ...BANKS, ...ROOM].flat().length + 4 * (DROP - 1),
  planks: 6 * TRAPDOOR_CRAFTS,
}

/** The builder rises on the wall that will hold the doorway. */
async function raiseShaft(who) {
  await walkTo(who, DOORWAY)
  for (let y = 0; y < DROP - 1; y++) {
    await pillar(who, 'cobblestone')
    for (const pos of [spot(-1, y, 0), spot(1, y, 0), spot(0, y, 1)]) await place(who, 'cobblestone', pos)
  }
  await pillar(who, 'cobblestone')
}

async function fitChannels(who) {
  await place(who, 'oak_sign', spot(0, DROP, 0), 'north')
  await who.leaveSignBlank(spot(0, DROP, 0))
  for (const x of [-ARM, ARM]) await pour(who, 'water', spot(x, DROP, 0))
  for (const pos of CHANNELS.map((channel) => above(channel))) {
    await place(who, 'oak_trapdoor', pos, 'north')
    await use(who, pos)
  }
}

/** Takes `MATERIALS`, two buckets, a sign and three torches. It is built in one go, so nothing spawns on it meanwhile. */
export async function buildMobFarm(who) {
  await stockPlanks(who, MATERIALS.planks)
  await craft(who, 'oak_trapdoor', { times: TRAPDOOR_CRAFTS, table: TABLE })
  await fillBucket(who)
  await fillBucket(who)
  await lay(who, 'cobblestone', BRIDGE)
  for (const pos of BRIDGE_TORCHES) await place(who, 'torch', pos)

  await raiseShaft(who)
  await lay(
    who,
    'cobblestone',
    CHANNEL_BED.filter((pos) => who.island.blockAt(pos).isAir),
  )
  for (const layer of BANKS) await lay(who, 'cobblestone', layer)
  await fitChannels(who)
  for (const layer of ROOM) await lay(who, 'cobblestone', layer)
  await place(who, 'torch', spot(0, DROP + 5, 0))

  // A fall does not hurt a player on an island.
  await walkTo(who, spot(0, DROP + 4, -2))
  await leapOff(who, 'north')
  await mine(who, above(DOORWAY), DOORWAY)
}

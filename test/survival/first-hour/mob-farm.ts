/**
 * A dark room on a 1 x 1 shaft, at the end of a bridge. Two water channels run between two ledges, which are too narrow
 * for spiders, and meet at a sign over the shaft. Open trapdoors lure the mobs in.
 */
import { above, at } from '../../../world/index.ts'
import { positionsBetween } from '../../support/test-world.ts'
import { lay, pillar, place, pour, use } from './skills/building.ts'
import { mine } from './skills/gathering.ts'
import { craft } from './skills/making.ts'
import { leapOff, walkTo } from './skills/walking.ts'
import { fillBucket, stockPlanks, TABLE } from './workshop.ts'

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
function raiseShaft(who) {
  walkTo(who, DOORWAY)
  for (let y = 0; y < DROP - 1; y++) {
    pillar(who, 'cobblestone')
    for (const pos of [spot(-1, y, 0), spot(1, y, 0), spot(0, y, 1)]) place(who, 'cobblestone', pos)
  }
  pillar(who, 'cobblestone')
}

function fitChannels(who) {
  place(who, 'oak_sign', spot(0, DROP, 0), 'north')
  who.act({ kind: 'editSign', pos: spot(0, DROP, 0), front: true, lines: ['', '', '', ''] })
  for (const x of [-ARM, ARM]) pour(who, 'water', spot(x, DROP, 0))
  for (const pos of CHANNELS.map((channel) => above(channel))) {
    place(who, 'oak_trapdoor', pos, 'north')
    use(who, pos)
  }
}

/** Takes `MATERIALS`, two buckets, a sign and three torches. It is built in one go, so nothing spawns on it meanwhile. */
export function buildMobFarm(who) {
  stockPlanks(who, MATERIALS.planks)
  craft(who, 'oak_trapdoor', { times: TRAPDOOR_CRAFTS, table: TABLE })
  fillBucket(who)
  fillBucket(who)
  lay(who, 'cobblestone', BRIDGE)
  for (const pos of BRIDGE_TORCHES) place(who, 'torch', pos)

  raiseShaft(who)
  lay(
    who,
    'cobblestone',
    CHANNEL_BED.filter((pos) => who.island.blockAt(pos).isAir),
  )
  for (const layer of BANKS) lay(who, 'cobblestone', layer)
  fitChannels(who)
  for (const layer of ROOM) lay(who, 'cobblestone', layer)
  place(who, 'torch', spot(0, DROP + 5, 0))

  // A fall does not hurt a player on an island.
  walkTo(who, spot(0, DROP + 4, -2))
  leapOff(who, 'north')
  mine(who, above(DOORWAY), DOORWAY)
}

import { loadTemplate } from '../../data/index.ts'
import { ADMIN, at, type BlockPos, blockPosOf, type Point, remove, type World } from '../../world/index.ts'
import { stamp } from '../lifecycle/stamp.ts'
import type { Realm, SkyblockSettings } from '../realm.ts'

/** A circle of floor blocks, and the air above them. */
export interface Ring {
  readonly middle: BlockPos
  readonly radius: number
}

const HEIGHT = 8
/** As data/templates/lobby.json draws it, the red line included. */
const BUILT_IN: Ring = { middle: at(0, 64, -25), radius: 7.5 }
const MIDDLE_BLOCK = 'lodestone'

/** The operator's own ring, or else the built-in one for as long as its middle block stands. */
export function ringOf(world: World, { ringRadius, ringX, ringY, ringZ }: SkyblockSettings['lobby']): Ring | undefined {
  if (ringRadius > 0) return { middle: at(ringX, ringY, ringZ), radius: ringRadius }
  return world.blockAt(BUILT_IN.middle).is(MIDDLE_BLOCK) ? BUILT_IN : undefined
}

/** It goes by whole blocks, so that it ends exactly where a line drawn in the floor does. */
export function isInRing({ middle, radius }: Ring, feet: Point): boolean {
  const { x, y, z } = blockPosOf(feet)
  return y >= middle.y && y <= middle.y + HEIGHT && Math.hypot(x - middle.x, z - middle.z) <= radius
}

/** Its presence says that this lobby has had its one chance of a ring. */
const OFFERED_KEY = 'lobby/ring'
/** The row of the spawn's hedge that the way to the ring goes through. The ring is all that lies north of it. */
const GATE_Z = -10
const GATE = [-1, 0, 1].map((x) => ({ floor: at(x, 64, GATE_Z), hedge: at(x, 65, GATE_Z) }))
const [GATE_FLOOR, GATE_HEDGE] = ['stone_bricks', 'flowering_azalea_leaves']

export const noteRingOffered = ({ game }: Realm): void => game.documents.save(OFFERED_KEY, () => ({}))

/** For a saved lobby, which may be older than the ring. The blocks and the note go into the same checkpoint. */
export function offerRing(realm: Realm, world: World): void {
  realm.game.documents.load(OFFERED_KEY, (found) => {
    if (found !== 'missing') return
    noteRingOffered(realm)
    if (ringOf(world, realm.settings.lobby)) return
    if (buildRing(realm, world)) realm.audit('Added the PvP ring to the lobby')
    else realm.audit('The lobby has been rebuilt where the PvP ring would go. To have one, set lobby.ring-radius')
  })
}

/** All of it or none: it needs the way out of the spawn to be there, and air wherever it builds or people walk. */
function buildRing({ game }: Realm, world: World): boolean {
  const template = loadTemplate('lobby')
  const blocks = template.blocks.filter(({ pos }) => pos.z < GATE_Z)
  const isClear = ({ x, y, z }: BlockPos) => [0, 1, 2].every((up) => world.blockAt(at(x, y + up, z)).isAir)
  const fits = GATE.some(({ floor }) => world.blockAt(floor).is(GATE_FLOOR)) && blocks.every(({ pos }) => isClear(pos))
  if (!fits) return false
  stamp(world, { ...template, blocks }, game.messages, 'en')
  const untouched = GATE.filter(({ hedge }) => world.blockAt(hedge).is(GATE_HEDGE))
  world.edit(ADMIN, (edit) => edit.apply(untouched.map(({ hedge }) => remove(hedge))))
  return true
}

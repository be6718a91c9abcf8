/** Where the screen hangs and the player sits. Everyone is shown the same blocks, with a seat and frames of their own. */
import { blockState } from '../../../data/index.ts'
import { FIRST_SCREEN_MAP_ID } from '../../../survival/index.ts'
import {
  ADMIN,
  ALLOWED,
  at,
  type BlockPos,
  emptyWorld,
  type EntityTraits,
  type EntityView,
  type Ids,
  place,
  type Point,
  type Pose,
  World,
  type WorldOptions,
  type WorldView,
} from '../../../world/index.ts'

export const MAP_SIZE = 128
export const [MAPS_ACROSS, MAPS_DOWN] = [3, 2]
export const [WIDTH, HEIGHT] = [MAPS_ACROSS * MAP_SIZE, MAPS_DOWN * MAP_SIZE]

/** Row by row from the top left. Each client has a picture of its own under these ids. */
export const MAPS = Array.from({ length: MAPS_ACROSS * MAPS_DOWN }, (_, i) => ({
  id: FIRST_SCREEN_MAP_ID + i,
  column: i % MAPS_ACROSS,
  row: Math.floor(i / MAPS_ACROSS),
}))

/** The player looks north, so the screen's right is east. All of the room lies in one section of the first chunk. */
const TOP_LEFT_FRAME = at(7, 72, 5)
const [LOW, HIGH] = [at(1, 66, TOP_LEFT_FRAME.z - 1), at(15, 77, 12)]
const FRAME_DEPTH = 1 / 16
const DISTANCE = 2.2
/** Above a player's feet. A rider's hips are at the top of the vehicle, and a display entity has no height. */
const [EYE_HEIGHT, HIP_HEIGHT] = [1.62, 0.6]
/** A glowing frame shows a map's true colours only while the sky is at its brightest. */
const NOON = 6000

export const EYES = at(
  TOP_LEFT_FRAME.x + MAPS_ACROSS / 2,
  TOP_LEFT_FRAME.y + 1 - MAPS_DOWN / 2,
  TOP_LEFT_FRAME.z + FRAME_DEPTH + DISTANCE,
)
export const SEATED: Pose = { ...EYES, y: EYES.y - EYE_HEIGHT, yaw: 180, pitch: 0 }

const nothing = () => undefined

/** The room is never stepped, and nothing in it reacts. */
const LIFELESS: WorldOptions = {
  policy: { check: () => ALLOWED },
  conditions: { dayTime: NOON, weather: 'clear', hunger: false, mobSpawning: false },
  limits: { randomTickSpeed: 0, updatesPerTick: 0, scheduledTicksPerTick: 0, entityWorkPerTick: 0, maxEntities: 0 },
  rules: {
    ticksRandomly: () => false,
    randomTick: nothing,
    scheduledTick: nothing,
    changed: nothing,
    neighbourChanged: nothing,
    blockEntityRemoved: nothing,
    loadBlockData: (_, data) => data,
    loadEntity: ({ type }) => {
      throw new Error(`the room holds no ${type}`)
    },
  },
}

/** Four walls and a floor. With a roof, a client would darken the edges of its view and play the sounds of a cave. */
function* shell(): Generator<BlockPos> {
  for (let y = LOW.y; y <= HIGH.y; y++) {
    for (let z = LOW.z; z <= HIGH.z; z++) {
      for (let x = LOW.x; x <= HIGH.x; x++) {
        if (y === LOW.y || x === LOW.x || x === HIGH.x || z === LOW.z || z === HIGH.z) yield at(x, y, z)
      }
    }
  }
}

export function buildRoom(): WorldView {
  const empty = emptyWorld({ id: 'pang', dimension: 'overworld', biome: 'the_void', seed: 0, dayTime: NOON })
  const world = new World(empty, LIFELESS)
  world.edit(ADMIN, (edit) => edit.apply(Array.from(shell(), (pos) => place(pos, blockState('black_concrete')))))
  do world.publish()
  while (!world.lightSettled)
  return world
}

function prop(ids: Ids, type: string, position: Point, traits: EntityTraits): EntityView {
  const still = { velocity: at(0, 0, 0), yaw: 0, headYaw: 0, pitch: 0, onGround: false }
  return { id: ids.entityId(), uuid: ids.uuid(), type, position, ...still, traits: () => traits, equipment: nothing }
}

/** It shows nothing, has no hearts to draw, and no client takes control of it. */
export const newChair = (ids: Ids): EntityView =>
  prop(ids, 'item_display', at(EYES.x, SEATED.y + HIP_HEIGHT, EYES.z), {})

export function newFrames(ids: Ids): EntityView[] {
  return MAPS.map(({ id, column, row }) => {
    const origin = at(TOP_LEFT_FRAME.x + column, TOP_LEFT_FRAME.y - row, TOP_LEFT_FRAME.z)
    const item = { item: 'filled_map', count: 1, components: { map_id: id } }
    return prop(ids, 'glow_item_frame', origin, { facing: 'south', rotation: 0, item, origin })
  })
}

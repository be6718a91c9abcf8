import { blockEntityTypeOf } from './block-entities.ts'
import { emissionOf, occludingFacesOf, opacityOf } from './block-light.ts'
import { game } from './game.ts'

/** The properties of a state of a minecraft-data block, as booleans, numbers and strings. */
export function propertiesOf(block, id) {
  let rest = id - block.minStateId
  const entries = block.states.toReversed().map(({ name, type, num_values: count, values }) => {
    const index = rest % count
    rest = Math.floor(rest / count)
    return [name, type === 'bool' ? index === 0 : type === 'int' ? Number(values[index]) : values[index]]
  })
  return Object.fromEntries(entries.reverse())
}

function collisionOf(block, id) {
  const { blocks, shapes } = game().blockCollisionShapes
  const shape = blocks[block.name]
  return shapes[Array.isArray(shape) ? shape[id - block.minStateId] : shape] ?? []
}

const ALWAYS_SOLID = /_(sign|banner|pressure_plate|fence_gate|wall)$/
const UNSURE =
  /coral|shulker_box$|^(ladder|snow|powder_snow|scaffolding|end_rod|sculk_vein|resin_clump|moving_piston|big_dripleaf|bamboo|pointed_dripstone)$|azalea$|^chorus_/

/**
 * Whether the motion-blocking heightmaps count the block. The game goes by the size of the collision box but overrides
 * that for a list of blocks in its code. Where that list is not known here, this is undefined and either answer passes.
 */
function blocksMotion(name, boxes) {
  if (ALWAYS_SOLID.test(name)) return true
  if (UNSURE.test(name)) return undefined
  if (boxes.length === 0) return false
  const [x, y, z] = [0, 1, 2].map(
    (axis) => Math.max(...boxes.map((box) => box[axis + 3])) - Math.min(...boxes.map((box) => box[axis])),
  )
  return y >= 1 || (x + y + z) / 3 >= 0.73 ? true : undefined
}

function describe(id) {
  const block = game().blocksByStateId[id]
  const { name } = block
  const properties = propertiesOf(block, id)
  const collision = collisionOf(block, id)
  return {
    block: Object.freeze({ name, properties: Object.freeze(properties), stateId: id }),
    air: /^(cave_|void_)?air$/.test(name),
    fluid: properties.waterlogged === true || /^(water|lava|bubble_column|kelp(_plant)?|(tall_)?seagrass)$/.test(name),
    leaves: name.endsWith('_leaves'),
    blocksMotion: blocksMotion(name, collision),
    blockEntity: blockEntityTypeOf(name),
    emission: emissionOf(block, properties),
    opacity: opacityOf(block, properties),
    faces: occludingFacesOf(block, properties, collision),
  }
}

const states = new Array(1 << 15)

export const stateFacts = (id) => (states[id] ??= describe(id))

/** The id of a block's default state with `properties` changed. */
export function stateId(name, properties = {}) {
  const block = game().blocksByName[name]
  const wanted = Object.entries({ ...propertiesOf(block, block.defaultState), ...properties })
  for (let id = block.minStateId; id <= block.maxStateId; id++) {
    const found = propertiesOf(block, id)
    if (wanted.every(([key, value]) => found[key] === value)) return id
  }
  throw new Error(`${name} has no state ${JSON.stringify(properties)}`)
}

/** Light by block state. minecraft-data gives the default state's values; these rules give the other states'. */

const WHEN_LIT = [
  [/furnace$|^smoker$/, 13],
  [/redstone_ore$/, 9],
  [/^redstone_lamp$|^(waxed_)?copper_bulb$/, 15],
  [/exposed_copper_bulb$/, 12],
  [/weathered_copper_bulb$/, 8],
  [/oxidized_copper_bulb$/, 4],
  [/candle_cake$/, 3],
]
const SIDES = ['down', 'up', 'north', 'south', 'west', 'east']

export function emissionOf({ name, emitLight }, p) {
  if (p.lit === false) return 0
  if (p.candles) return 3 * p.candles
  if (p.lit) return WHEN_LIT.find(([pattern]) => pattern.test(name))?.[1] ?? emitLight
  if (p.berries) return 14
  if (name === 'light') return p.level
  if (name === 'sea_pickle') return p.waterlogged ? 3 + 3 * p.pickles : 0
  if (name === 'respawn_anchor') return Math.floor((p.charges * 15) / 4)
  if (name === 'glow_lichen') return SIDES.some((side) => p[side]) ? 7 : 0
  if (name === 'vault') return p.vault_state === 'inactive' ? 6 : 12
  if (name === 'trial_spawner') return { inactive: 0, cooldown: 0, waiting_for_players: 4 }[p.trial_spawner_state] ?? 8
  return emitLight
}

export function opacityOf({ name, filterLight }, p) {
  if (p.type === 'double' || p.layers === 8) return 15
  if (p.extended) return 0
  if (p.waterlogged && !name.endsWith('copper_grate')) return Math.max(1, filterLight)
  if (p.waterlogged === false && /coral|^sea_pickle$|^conduit$/.test(name)) return 0
  return filterLight
}

const SHAPED =
  /_(slab|stairs|shelf)$|sculk_(sensor|shrieker)$|^(sticky_)?piston(_head)?$|^(snow|farmland|dirt_path|lectern|stonecutter|daylight_detector|enchanting_table|end_portal_frame)$/

export const FULL_FACE = (1n << 256n) - 1n

/** What `boxes` cover of one side of the cube, as 16 x 16 bits. */
function faceOf(boxes, axis, far) {
  const [u, v] = [0, 1, 2].filter((other) => other !== axis)
  let face = 0n
  for (const box of boxes) {
    if (far ? box[axis + 3] < 1 : box[axis] > 0) continue
    const pixel = (index) => BigInt(Math.round(Math.min(1, Math.max(0, box[index])) * 16))
    const row = (1n << pixel(u + 3)) - (1n << pixel(u))
    for (let line = pixel(v); line < pixel(v + 3); line++) face |= row << (line * 16n)
  }
  return face
}

/** The faces towards -x, +x, -y, +y, -z, +z of a block that stops light by its shape; undefined for other blocks. */
export function occludingFacesOf({ name }, p, collision) {
  if (!SHAPED.test(name) || p.type === 'double' || p.extended === false) return undefined
  const boxes = name === 'snow' ? [[0, 0, 0, 1, p.layers / 8, 1]] : collision
  return [0, 1, 2].flatMap((axis) => [faceOf(boxes, axis, false), faceOf(boxes, axis, true)])
}

/** A tiny world whose light is written out by formula, and the packing of it into chunk packets. */
import { stateId } from '../facts/blocks.ts'
import { once } from '../facts/game.ts'
import { fixed, varint } from '../wire/bytes.ts'
import { toNbt } from '../wire/nbt.ts'

export const STONE = { x: 15, y: 64, z: 8 }
export const TORCH = { x: 15, y: 65, z: 8 }
export const CHEST = { x: 2, y: 64, z: 2 }
export const SIGN = { x: 3, y: 64, z: 2 }
export const WATER = { x: 4, y: 64, z: 2 }
const BLOCKS = { stone: STONE, torch: TORCH, chest: CHEST, oak_sign: SIGN, water: WATER }
const LIT_SECTIONS = [3, 4, 5]

const under = (pos, x, y, z) => x === pos.x && z === pos.z && y <= pos.y
const inStone = (x, y, z) => under(STONE, x, y, z) && y === STONE.y

const skyLight = (x, y, z) => (inStone(x, y, z) ? 0 : under(STONE, x, y, z) || under(WATER, x, y, z) ? 14 : 15)

function blockLight(x, y, z) {
  const distance = Math.abs(x - TORCH.x) + Math.abs(y - TORCH.y) + Math.abs(z - TORCH.z)
  return inStone(x, y, z) ? 0 : Math.max(0, 14 - distance - (under(STONE, x, y, z) ? 2 : 0))
}

export function pack(values, bits) {
  const perLong = Math.floor(64 / bits)
  const longs = Array(Math.ceil(values.length / perLong)).fill(0n)
  values.forEach((value, i) => (longs[Math.floor(i / perLong)] |= BigInt(value) << BigInt((i % perLong) * bits)))
  return Buffer.concat(longs.map((long) => fixed('u64', long)))
}

/** A light mask from world section numbers. */
export function mask(sections) {
  const bits = sections.reduce((sum, section) => sum + 2 ** (section + 5), 0)
  return bits ? fixed('u64', bits) : Buffer.alloc(0)
}

function lightLayer(chunkX, chunkZ, lightAt) {
  const near = Math.abs(chunkX) <= 1 && Math.abs(chunkZ) <= 1
  const arrays = (near ? LIT_SECTIONS : []).map((section) => {
    const at = (cell) =>
      lightAt(chunkX * 16 + (cell & 15), section * 16 + (cell >> 8), chunkZ * 16 + ((cell >> 4) & 15))
    return { section, array: Buffer.alloc(2048).map((_, i) => at(2 * i) | (at(2 * i + 1) << 4)) }
  })
  const [lit, dark] = [true, false].map((wanted) => arrays.filter(({ array }) => array.some(Boolean) === wanted))
  return [lit.map(({ array }) => array), ...[lit, dark].map((some) => mask(some.map(({ section }) => section)))]
}

const PLAINS = Buffer.of(0, 40)
export const AIR_SECTION = Buffer.concat([Buffer.alloc(6), PLAINS])

/** The chunk data of the island. The options exist to get it wrong. */
export function islandSections({ nonAir = 5, fluids = 1, bits = 4, palette, biomes = PLAINS } = {}) {
  palette ??= [0, ...Object.keys(BLOCKS).map((name) => stateId(name))]
  const cells = Array(4096).fill(0)
  Object.values(BLOCKS).forEach(({ x, y, z }, i) => (cells[((y & 15) << 8) | (z << 4) | x] = i + 1))
  const blocks = [Buffer.of(bits, palette.length), ...palette.map((id) => varint(id)), pack(cells, 4)]
  const section = Buffer.concat([fixed('i16', nonAir), fixed('i16', fluids), ...blocks, biomes])
  return Buffer.concat(Array(24).fill(AIR_SECTION).with(8, section))
}

function heightmap(type) {
  const heights = Array(256).fill(0)
  for (const pos of Object.values(BLOCKS))
    if (pos !== TORCH || type === 'world_surface') heights[pos.z * 16 + pos.x] = pos.y + 65
  return { type, data: pack(heights, 9) }
}

export const signData = (...messages) => toNbt({ front_text: { messages } })

function chunk(x, z) {
  const [sky, skyLightMask, emptySkyLightMask] = lightLayer(x, z, skyLight)
  const [block, blockLightMask, emptyBlockLightMask] = lightLayer(x, z, blockLight)
  const masks = { skyLightMask, emptySkyLightMask, blockLightMask, emptyBlockLightMask }
  const common = { x, z, skyLight: sky, blockLight: block, ...masks }
  if (x !== 0 || z !== 0)
    return { ...common, heightmaps: [], blockEntities: [], chunkData: Buffer.concat(Array(24).fill(AIR_SECTION)) }
  return {
    ...common,
    heightmaps: ['world_surface', 'motion_blocking', 'motion_blocking_no_leaves'].map(heightmap),
    chunkData: islandSections(),
    blockEntities: [
      { ...CHEST, type: 1 },
      { ...SIGN, type: 7, nbtData: signData('Wyspa 🌴', { text: 'łąka', bold: true }, '', '') },
    ],
  }
}

const RANGE = [0, -1, 1, -2, 2]

export const chunkPackets = once(() => RANGE.flatMap((x) => RANGE.map((z) => ['map_chunk', chunk(x, z)])))

/** Plants as a few small boxes each. */
import { type BlockState, blockState, blockType } from '../../data/index.ts'
import { BARKS, colourOf, PETALS } from './colours.ts'
import { facing, type Part, part, post, SIDES } from './parts.ts'
import { type Coat, paint } from './surfaces.ts'

const STALK = paint(0x58a83c)
const BLADES = paint(0x6db947, 'leafy')

/** x, z, and the share of the full height. */
type Spots = readonly (readonly [number, number, number])[]
const TUFT: Spots = [
  [3, 6, 0.6],
  [6, 12, 0.85],
  [7, 3, 0.75],
  [9, 8, 1],
  [13, 5, 0.55],
  [12, 12, 0.7],
]
const ROWS: Spots = [3, 8, 13].flatMap((x) => [3, 8, 13].map((z) => [x, z, (x + 2 * z) % 3 ? 1 : 0.85] as const))
const CANES: Spots = [
  [4, 5, 1],
  [11, 4, 1],
  [6, 12, 1],
  [12, 11, 1],
]

const stalks = (coat: Coat, spots: Spots, height: number, width = 1.5) =>
  spots.map(([x, z, share]) => post(coat, width, 0, height * share, x, z))
const tips = (coat: Coat, spots: Spots, height: number, width: number, length = width) =>
  spots.map(([x, z, share]) => post(coat, width, height * share - length, height * share, x, z))

/** From 0 to 1. */
const ripeness = (state: BlockState) =>
  state.has('age') ? state.number('age') / (state.type.properties.get('age')!.length - 1) : 1

const ROOTS: Readonly<Record<string, number>> = { carrots: 0xf08a24, potatoes: 0xd3b060, beetroots: 0xa32a44 }

function crop(state: BlockState): Part[] {
  const ripe = ripeness(state)
  if (state.is('wheat')) {
    const height = 3 + 11 * ripe
    const [stem, ear] = ripe === 1 ? [0xcdb047, 0xebc656] : ripe > 0.6 ? [0x86b23e, 0xb5bd48] : [0x58a83c, 0x6db947]
    return [...stalks(paint(stem), ROWS, height - 1), ...tips(paint(ear), ROWS, height, 2.5, height / 3)]
  }
  const root = ROOTS[state.name]
  const leaves = stalks(root ? BLADES : paint(colourOf(state), 'leafy'), ROWS, 2 + 6 * ripe, 2.5)
  return root && ripe === 1 ? [...leaves, ...stalks(paint(root), ROWS, 2.5, 3.5)] : leaves
}

function flower(state: BlockState, petals: Coat): Part[] {
  if (state.has('flower_amount')) return tips(petals, TUFT.slice(0, 2 + state.number('flower_amount')), 3, 3.5, 1)
  if (state.name.endsWith('_bush') || state.has('half')) {
    const blooms = state.properties.half !== 'lower' && ripeness(state) > 0.5
    return blooms
      ? [post(BLADES, 8, 0, 7), ...tips(petals, TUFT, 13, 4)]
      : [post(BLADES, 8, 0, state.has('half') ? 16 : 7)]
  }
  return [post(STALK, 1.2, 0, 8), part(STALK, 5, 2, 7.4, 11, 3.2, 8.6), post(petals, 4.5, 7, 10.5)]
}

function sapling(wood: string): Part[] {
  const crown = paint(blockType(`${wood}_leaves`) ? colourOf(blockState(`${wood}_leaves`)) : STALK.top.colour, 'leafy')
  return [post(paint(BARKS.get(wood) ?? 0x7db238), 2, 0, 6), post(crown, 8, 5, 10), post(crown, 4, 10, 13)]
}

/** A thin layer on each side that the block clings to. */
function creeper(state: BlockState): Part[] {
  const coat = paint(colourOf(state), 'leafy')
  const strands = [1, 6, 11].map((x, i) => part(coat, x, [0, 4, 1][i]!, 0, x + 3.5, 16, 0.8))
  const floor = state.flag('down') ? [post(coat, 14, 0, 0.5)] : []
  return [...SIDES.filter((side) => state.flag(side)).flatMap((side) => facing(side, strands)), ...floor]
}

/** Undefined for what is no plant, or has a collision shape that will do. */
export function plantParts(state: BlockState): Part[] | undefined {
  const { name } = state
  const own = paint(colourOf(state), 'leafy')
  const petals = PETALS.get(name)
  if (petals) return flower(state, paint(petals))
  if (/^(wheat|carrots|potatoes|beetroots|nether_wart)$|_crop$/.test(name)) return crop(state)
  if (/_(sapling|propagule)$/.test(name)) return sapling(name.replace(/_[a-z]+$/, ''))
  if (/^(vine|glow_lichen|sculk_vein|resin_clump)$/.test(name)) return creeper(state)
  if (/_(mushroom|fungus)$/.test(name)) {
    const cap = state.is('red_mushroom') ? paint(0xd63a32, 'specks', { second: 0xf6f1e7 }) : paint(colourOf(state))
    return [post(paint(0xe6dcc6), 2, 0, 4), post(cap, 6, 4, 7)]
  }
  if (/(melon|pumpkin)_stem$/.test(name)) return [post(paint(0x93ad3a), 2, 0, 2 + 9 * ripeness(state))]
  if (name === 'sugar_cane') return stalks(paint(0x9bd267, 'band', { second: 0x7db850 }), CANES, 16, 2)
  if (name === 'leaf_litter' || name === 'frogspawn') return tips(own, TUFT, 1, 4)
  if (/vines|^kelp|hanging_(roots|moss)$|dripleaf_stem$/.test(name)) return stalks(own, CANES, 16, 2.5)
  if (/^(short_grass|tall_grass|fern|large_fern|bush)$/.test(name))
    return stalks(BLADES, TUFT, state.properties.half === 'lower' ? 30 : 10, name.endsWith('grass') ? 1.5 : 2.5)
  if (/(grass|bush|_roots|sprouts|coral|_fan|dripleaf)$/.test(name) && state.boxes.length === 0)
    return stalks(own, TUFT, 10)
  return undefined
}

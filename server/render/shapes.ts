/** What each block looks like. Most are their collision shape; those that have none, or a misleading one, are listed. */
import { type BlockState, blockState, blockType, dyes } from '../../data/index.ts'
import { colourOf } from './colours.ts'
import { facing, type Part, part, post, SIDES } from './parts.ts'
import { plantParts } from './plants.ts'
import { type Coat, coatOf, FLUIDS, paint } from './surfaces.ts'

type Shaper = (state: BlockState, coat: Coat) => Part[]

const WOOD = paint(0x8a6a3e)
const IRON = paint(0xc9ccd1)
const glow = (colour: number) => paint(colour, 'plain', { glows: true })

function flameOf({ name, properties }: BlockState): Coat {
  if (properties.lit === false) return paint(0x5c2a24)
  return glow(
    /soul/.test(name) ? 0x74e4f2 : /redstone/.test(name) ? 0xff3d2b : /copper/.test(name) ? 0x8ff08a : 0xffcf4d,
  )
}

const solid: Shaper = ({ boxes }, coat) =>
  boxes.map(([x0, y0, z0, x1, y1, z1]) => part(coat, x0 * 16, y0 * 16, z0 * 16, x1 * 16, y1 * 16, z1 * 16))

/** The same parts towards each side that the block is joined to. */
const arms = ({ properties }: BlockState, parts: readonly Part[]) =>
  SIDES.filter((side) => properties[side] && properties[side] !== 'none').flatMap((side) => facing(side, parts))

const rails = (coat: Coat, from: number, to: number) => [6, 12].map((y) => part(coat, 7, y, from, 9, y + 3, to))

/** The way that it faces, to the nearest quarter turn. */
const headingOf = (state: BlockState) =>
  state.has('rotation') ? SIDES[(Math.round(state.number('rotation') / 4) + 2) % 4]! : state.choice('facing')

function flames(state: BlockState): Part[] {
  const outer = glow(/soul/.test(state.name) ? 0x3db8d9 : 0xf5862a)
  return [
    post(flameOf(state), 4, 0, 14),
    post(outer, 4, 0, 9, 4, 10),
    post(outer, 4, 0, 11, 11, 5),
    post(outer, 3, 0, 7, 12, 12),
  ]
}

/** The first that matches decides. */
const SHAPERS: readonly (readonly [RegExp, Shaper])[] = [
  [/(^|_)air$|^(water|lava|bubble_column|barrier|light|structure_void|moving_piston|tripwire)$/, () => []],
  [/_fence$/, (state, coat) => [post(coat, 4, 0, 16), ...arms(state, rails(coat, 0, 6))]],
  [
    /_fence_gate$/,
    (state, coat) => {
      const bars = state.flag('open') ? [] : facing('east', rails(coat, 2, 14))
      return facing(headingOf(state), [post(coat, 2, 5, 16, 1), post(coat, 2, 5, 16, 15), ...bars])
    },
  ],
  [
    /_wall$/,
    (state, coat) => [
      post(coat, state.flag('up') ? 8 : 6, 0, state.flag('up') ? 16 : 14),
      ...arms(state, [part(coat, 5, 0, 0, 11, 14, 8)]),
    ],
  ],
  [
    /_bars$/,
    (state, coat) => [
      post(coat, 1.5, 0, 16),
      ...arms(state, [post(coat, 1.5, 0, 16, 8, 2.7), part(coat, 7.5, 7, 0, 8.5, 8, 8)]),
    ],
  ],
  [
    /wall_torch$/,
    (state) => facing(headingOf(state), [post(WOOD, 2, 3, 11, 8, 14.5), post(flameOf(state), 3, 11, 14, 8, 14)]),
  ],
  [/torch$/, (state) => [post(WOOD, 2, 0, 8), post(flameOf(state), 3, 8, 11)]],
  [/(?<!sea_|jack_o_)lantern$/, (state) => [post(flameOf(state), 6, 1, 7), post(paint(0x474c57), 4.5, 7, 9.5)]],
  [/^(soul_)?fire$/, flames],
  [/campfire$/, (state) => [post(paint(0x5e4328, 'ribs'), 15, 0, 4), ...(state.flag('lit') ? flames(state) : [])]],
  [/_wall_sign$/, (state, coat) => facing(headingOf(state), [part(coat, 0, 4, 14, 16, 12, 16)])],
  [
    /_hanging_sign$/,
    (state, coat) =>
      facing(headingOf(state), [part(coat, 1, 0, 7, 15, 10, 9), post(IRON, 1, 10, 16, 3), post(IRON, 1, 10, 16, 13)]),
  ],
  [/_sign$/, (state, coat) => facing(headingOf(state), [post(WOOD, 1.5, 0, 8), part(coat, 0, 8, 7, 16, 16, 9)])],
  [
    /_banner$/,
    (state) => {
      const dye = state.name.replace(/(_wall)?_banner$/, '')
      const cloth = paint(dyes.has(dye) ? colourOf(blockState(`${dye}_wool`)) : WOOD.top.colour)
      const parts = state.has('facing')
        ? [part(cloth, 2, 0, 14, 14, 16, 15)]
        : [post(WOOD, 1.5, 0, 16), part(cloth, 2, 3, 6, 14, 16, 7)]
      return facing(headingOf(state), parts)
    },
  ],
  [
    /^(trapped_|ender_)?chest$/,
    (state, coat) => [...solid(state, coat), ...facing(headingOf(state), [part(IRON, 7, 7, 0, 9, 11, 1)])],
  ],
  [
    /^ladder$/,
    (state, coat) =>
      facing(headingOf(state), [
        ...[3, 13].map((x) => post(coat, 2, 0, 16, x, 15)),
        ...[1, 5, 9, 13].map((y) => part(coat, 1, y, 14.5, 15, y + 1.5, 16)),
      ]),
  ],
  [
    /rail$/,
    (state) =>
      facing(/^(east_west|ascending_(east|west))$/.test(state.choice('shape')) ? 'east' : 'north', [
        ...[1, 6, 11].map((z) => part(WOOD, 1, 0, z, 15, 0.7, z + 3)),
        ...[3, 11.5].map((x) => part(state.is('powered_rail') ? paint(0xf0c63c) : IRON, x, 0, 0, x + 1.5, 1.4, 16)),
      ]),
  ],
  [
    /^redstone_wire$/,
    (state) => {
      const dust = state.number('power') > 0 ? glow(0xf0301e) : paint(0x8a1d18)
      return [post(dust, 4, 0, 0.5), ...arms(state, [part(dust, 7, 0, 0, 9, 0.5, 8)])]
    },
  ],
  [/_pressure_plate$/, (_, coat) => [post(coat, 14, 0, 1)]],
  [
    /_button$|^(lever|tripwire_hook)$/,
    (state, coat) => {
      const { face } = state.properties
      if (face === 'floor' || face === 'ceiling')
        return [face === 'floor' ? post(coat, 5, 0, 2) : post(coat, 5, 14, 16)]
      return facing(headingOf(state), [part(coat, 5, 6, 14, 11, 10, 16)])
    },
  ],
  [/^snow$/, (state, coat) => [post(coat, 16, 0, 2 * state.number('layers'))]],
  [
    /^nether_portal$/,
    (state) => {
      const veil = paint(0x9a45e8, 'leafy', { opacity: 0.75, glows: true })
      return facing(state.choice('axis') === 'x' ? 'north' : 'east', [part(veil, 0, 0, 6, 16, 16, 10)])
    },
  ],
  [/^cobweb$/, () => [post(paint(0xf1f3f5, 'grid', { opacity: 0.15 }), 14, 0, 15)]],
  [
    /^potted_/,
    ({ name }) => {
      const plant = name.slice('potted_'.length)
      const shoot = (blockType(plant) && plantParts(blockState(plant))) ?? [post(paint(0x4d9a3f), 4, 6, 14)]
      return [post(coatOf(blockState('flower_pot')), 6, 0, 6), ...shoot]
    },
  ],
]

/** `under` says that the same fluid is above it, so that it fills its cell. */
export function partsOf(state: BlockState, under: boolean): Part[] {
  const shaper = SHAPERS.find(([names]) => names.test(state.name))?.[1]
  const coat = coatOf(state)
  const parts =
    shaper?.(state, coat) ??
    plantParts(state) ??
    (state.boxes.length > 0 ? solid(state, coat) : [post(coat, 16, 0, 16)])
  if (!state.fluid) return parts
  const level = state.is(state.fluid) ? state.number('level') : 0
  return [...parts, post(FLUIDS[state.fluid], 16, 0, under || level >= 8 ? 16 : 14.5 - 1.6 * level)]
}

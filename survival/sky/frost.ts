import { AIR, blockState } from '../../data/index.ts'
import {
  above,
  beside,
  type BlockPos,
  CHUNK_RADIUS,
  type Edit,
  HORIZONTALS,
  MAX_BLOCK,
  MIN_BLOCK,
} from '../../world/index.ts'
import { defineBlocks } from '../blocks/behaviour.ts'
import type { Game } from '../game.ts'
import { isCold, roofAt } from './daylight.ts'

/** Columns looked at for each point of random tick speed: one in every 48th chunk. */
const PICKS = Math.round((CHUNK_RADIUS * 2 + 1) ** 2 / 48)
/** At this block light nothing freezes and no snow settles. */
const TOO_WARM = 10
const SNOW_MELTS_AT = 12

/** Water sources freeze from the bank inwards. */
function freeze(edit: Edit, pos: BlockPos): void {
  const { world } = edit
  if (world.blockAt(pos) !== blockState('water') || world.blockLightAt(pos) >= TOO_WARM) return
  const atBank = HORIZONTALS.some((side) => world.blockAt(beside(pos, side)).fluid !== 'water')
  if (atBank) edit.setBlock(pos, blockState('ice'))
}

function settleSnow(game: Game, edit: Edit, pos: BlockPos): void {
  const { world } = edit
  if (!world.blockAt(pos).isAir || world.blockLightAt(pos) >= TOO_WARM) return
  const state = blockState('snow')
  if (game.behaviourOf(state).survives?.({ game, world, pos, state })) edit.setBlock(pos, state)
}

/** In a cold biome open water freezes, and wet weather leaves one layer of snow. */
export function stepFrost(game: Game, edit: Edit): void {
  const { world } = edit
  if (!isCold(world)) return
  const random = world.random('frost')
  for (let pick = 0; pick < PICKS * world.randomTickSpeed; pick++) {
    const roof = roofAt(world, random.int(MIN_BLOCK, MAX_BLOCK), random.int(MIN_BLOCK, MAX_BLOCK))
    if (!roof) continue
    freeze(edit, roof)
    if (world.weather !== 'clear') settleSnow(game, edit, above(roof))
  }
}

export const meltingSnow = defineBlocks('snow', {
  randomTick({ edit, world, pos }) {
    if (world.blockLightAt(pos) >= SNOW_MELTS_AT) edit.setBlock(pos, AIR)
  },
})

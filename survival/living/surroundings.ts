import { type BlockState, isFullCube, isOpaqueCube } from '../../data/index.ts'
import { at, type BlockPos, blockPosOf, boxesAt, eachBlockIn, grown, NATURE, type World } from '../../world/index.ts'
import { fluidHeight } from '../fluids/levels.ts'
import { rainsAt } from '../sky/daylight.ts'
import { wornLevels } from './gear.ts'
import type { Living } from './living.ts'

export const FULL_AIR = 300
/** Breath runs this far below nothing between two gulps of water. */
export const DROWNING_AIR = -20
const LAVA_FIRE_TICKS = 300

/** Blocks a little short of whole that still choke. */
const CHOKING = /^(soul_sand|mud|farmland|dirt_path)$/

/** Sets `inWater` and `inLava`, and returns the blocks with a `touched` hook that it reaches into. */
export function feelAround(living: Living, world: World): BlockPos[] {
  const box = grown(living.box, -0.001)
  const touched: BlockPos[] = []
  living.inWater = living.inLava = false
  eachBlockIn(box, (pos) => {
    const state = world.blockAt(pos)
    if (state.isAir) return
    if (state.fluid && box[1] < pos.y + fluidHeight(world, pos)) {
      living[state.fluid === 'water' ? 'inWater' : 'inLava'] = true
    }
    if (living.game.behaviourOf(state).touched) touched.push(pos)
  })
  return touched
}

/** The block that carries it: the one under its middle, or else one under its rim. */
export function blockUnder(living: Living, world: World): BlockPos {
  const { x, y, z } = living.position
  let found = blockPosOf(at(x, y - 0.01, z))
  if (world.blockAt(found).boxes.length > 0) return found
  const { box } = living
  let nearest = Infinity
  eachBlockIn([box[0], y - 0.51, box[2], box[3], y - 0.001, box[5]], (pos) => {
    const distance = (pos.x + 0.5 - x) ** 2 + (pos.z + 0.5 - z) ** 2
    if (distance < nearest && boxesAt(pos, world.blockAt(pos)).some((part) => Math.abs(part[4] - y) < 0.01)) {
      nearest = distance
      found = pos
    }
  })
  return found
}

/** Calls `touched` on the blocks that it reaches into, and on a whole block that it stands on. */
export function touchBlocks(living: Living, world: World): void {
  const { game } = living
  const touched = feelAround(living, world)
  if (living.onGround && living.position.y % 1 === 0) {
    const floor = blockUnder(living, world)
    const state = world.blockAt(floor)
    if (game.behaviourOf(state).touched && isFullCube(state)) touched.push(floor)
  }
  if (touched.length === 0) return
  world.edit(living.ownCause, (edit) => {
    for (const pos of touched) {
      const state = world.blockAt(pos)
      if (living.alive) game.behaviourOf(state).touched?.({ game, world, edit, pos, state, entity: living })
    }
  })
}

/** A tick in lava. */
export function scald(living: Living, world: World): void {
  if (living.fireImmune) return
  if (world.check(NATURE, { kind: 'hurt', entity: living, damageType: 'lava' }).ok) living.ignite(LAVA_FIRE_TICKS)
  living.hurtByNature(world, 'lava', 4)
}

/** Lava sets it alight, water and rain put it out, and flames hurt once a second. */
export function burn(living: Living, world: World): void {
  if (living.inLava) scald(living, world)
  if (living.fireTicks === 0) return
  if (living.inWater || rainsAt(world, blockPosOf(living.eyes))) {
    world.playSound('entity.generic.extinguish_fire', living.position, { category: 'neutral', volume: 0.7, pitch: 1.6 })
    return living.extinguish()
  }
  if (living.fireTicks % 20 === 0 && !living.inLava) living.hurtByNature(world, 'on_fire', 1)
  if (living.fireTicks <= 1) living.extinguish()
  else living.fireTicks--
}

/** Drowning and suffocation. */
export function breathe(living: Living, world: World): void {
  const { eyes } = living
  const head = blockPosOf(eyes)
  const state = world.blockAt(head)
  if (state.boxes.length > 0 && chokes(state, eyes.y - head.y)) living.hurtByNature(world, 'in_wall', 1)
  const submerged = state.fluid === 'water' && !state.is('bubble_column') && eyes.y < head.y + fluidHeight(world, head)
  if (!submerged || living.breathesWater) {
    living.air = Math.min(FULL_AIR, living.air + 4)
    return
  }
  const respiration = wornLevels(living.equipment(), 'respiration')
  if (respiration === 0 || world.random('breath').oneIn(respiration + 1)) living.air--
  if (living.air > DROWNING_AIR) return
  living.air = 0
  living.hurtByNature(world, 'drown', 2)
}

const chokes = (state: BlockState, height: number): boolean =>
  isOpaqueCube(state) || (CHOKING.test(state.name) && height < state.boxes[0]![4])

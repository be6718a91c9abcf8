import { blockState, type BlockState } from '../../data/index.ts'
import { below, beside, type BlockPos, type Direction, DIRECTIONS, type Edit, place } from '../../world/index.ts'
import type { BlockEvent } from '../blocks/behaviour.ts'
import { lootOf, replaceAndDrop } from '../blocks/destroy.ts'
import { amountOf, flowRules, type Fluid, isFalling, isSource } from './levels.ts'
import { Paths } from './paths.ts'

const FLOW_COST = 3
const SEARCH_COST = 0.25

type Stone = 'obsidian' | 'cobblestone' | 'stone' | 'basalt'

const SIDES_AND_TOP = DIRECTIONS.filter((direction) => direction !== 'down')

/** For a block that holds fluid, when it or a neighbour changes: lava may harden, and anything else will flow. */
export function disturbFluid(event: BlockEvent, fluid: Fluid): void {
  const { edit, world, pos } = event
  const stone = fluid === 'lava' ? hardenedLava(event) : undefined
  if (stone) harden(edit, pos, stone)
  else edit.schedule(pos, flowRules(world, fluid).delay, 'fluid')
}

function hardenedLava({ world, pos, state }: BlockEvent): Stone | undefined {
  const around = SIDES_AND_TOP.map((side) => world.blockAt(beside(pos, side)))
  if (around.some(({ fluid }) => fluid === 'water')) return isSource(state) ? 'obsidian' : 'cobblestone'
  const basalt = world.blockAt(below(pos)).is('soul_soil') && around.some((block) => block.is('blue_ice'))
  return basalt ? 'basalt' : undefined
}

/** Every block that lava turns into is made here: this is the cobblestone generator. */
function harden(edit: Edit, pos: BlockPos, made: Stone): void {
  const { world } = edit
  const chosen = made === 'obsidian' ? undefined : world.conditions.generator?.(made, world.random('generator'))
  const extra = { origin: 'generated', ...(made === 'obsidian' && { mark: 'was_lava' as const }) } as const
  if (edit.apply([place(pos, chosen ?? blockState(made), extra)]).ok) world.announce({ kind: 'lavaFizzed', pos }, pos)
}

/** A fluid's scheduled tick. Returns its cost, in ordinary scheduled ticks. */
export function flow(event: BlockEvent, fluid: Fluid): number {
  const paths = new Paths(event.world, fluid)
  settleAndSpread(event, fluid, paths)
  return FLOW_COST + paths.searched * SEARCH_COST
}

/** It takes the level that its neighbours feed it, then flows on. */
function settleAndSpread(event: BlockEvent, fluid: Fluid, paths: Paths): void {
  const { edit, world, pos } = event
  const state = isSource(event.state) ? event.state : paths.fedAt(pos)
  if (state !== event.state) {
    if (!edit.setBlock(pos, state).ok || state.isAir) return
    const rising = !isFalling(state) && !isFalling(event.state) && amountOf(state, fluid) > amountOf(event.state, fluid)
    const sluggish = fluid === 'lava' && rising && !world.random('fluids').oneIn(4)
    edit.schedule(pos, flowRules(world, fluid).delay * (sluggish ? 4 : 1), 'fluid')
  }

  const down = paths.entering(pos, 'down')
  const fell = down !== undefined && flowInto(event, fluid, 'down', down)
  if (fell ? paths.sourcesAround(pos) < 3 : !isSource(state) && paths.overHole(pos)) return
  if (!isFalling(state) && amountOf(state, fluid) <= flowRules(world, fluid).dropOff) return
  for (const next of paths.bestSides(pos)) flowInto(event, fluid, next.side, next.state)
}

/** False if a fluid that is there already keeps its place. */
function flowInto(from: BlockEvent, fluid: Fluid, direction: Direction, arriving: BlockState): boolean {
  const { edit, world } = from
  const pos = beside(from.pos, direction)
  const state = world.blockAt(pos)
  if (state.fluid === 'water') {
    if (fluid === 'water' || direction !== 'down') return false
    harden(edit, pos, 'stone')
  } else if (state.fluid === 'lava' && (fluid === 'lava' || amountOf(state, 'lava') < 4)) {
    return false
  } else if (state.isAir || state.fluid || state.type === arriving.type) {
    edit.setBlock(pos, arriving)
  } else {
    const washed = { ...from, pos, state }
    const { ok } = replaceAndDrop(washed, arriving, fluid === 'water' ? lootOf(washed) : [])
    if (ok && fluid === 'lava') world.announce({ kind: 'lavaFizzed', pos }, pos)
  }
  return true
}

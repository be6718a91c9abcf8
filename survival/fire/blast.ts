import { AIR, isFullCube } from '../../data/index.ts'
import {
  at,
  below,
  type BlockPos,
  type Edit,
  type ItemStack,
  maxStackOf,
  NATURE,
  sameKind,
  type World,
} from '../../world/index.ts'
import type { BlockEvent } from '../blocks/behaviour.ts'
import { lootOf } from '../blocks/destroy.ts'
import { spillItems } from '../entities/drops.ts'
import type { Game } from '../game.ts'
import type { Living } from '../living/living.ts'
import { harmEntities } from './blast-harm.ts'
import { cellsReached } from './blast-rays.ts'
import type { Explosion } from './explosion.ts'
import { kindle } from './flames.ts'

type TntLighter = (tnt: BlockEvent, attacker: Living | undefined) => void

const MAX_EXPLOSIONS_PER_TICK = 4
/** Like drops are gathered into stacks of up to this many. */
const PILE = 16

const spent = new WeakMap<World, { age: number; count: number }>()

function spentThisTick(world: World): number {
  const last = spent.get(world)
  return last?.age === world.age ? last.count : 0
}

/** Whether an explosion would happen at once, rather than wait for a later tick. */
export const canExplodeNow = (world: World): boolean => spentThisTick(world) < MAX_EXPLOSIONS_PER_TICK

/** The explosion itself. TNT that it may break is handed to `light` instead. */
export function detonate(game: Game, world: World, explosion: Explosion, light: TntLighter): void {
  spent.set(world, { age: world.age, count: spentThisTick(world) + 1 })
  const { at: centre, power, cause } = explosion
  const cells = cellsReached(world, centre, power)
  world.edit(cause, (edit) => {
    harmEntities(world, explosion)
    breakBlocks(game, edit, explosion, cells, light)
    if (explosion.burns) leaveFires(game, edit, cells)
  })
  const { x, y, z } = centre
  world.announce({ kind: 'explosion', at: at(x, y, z), radius: power, blockCount: cells.length }, centre)
}

function breakBlocks(
  game: Game,
  edit: Edit,
  explosion: Explosion,
  cells: readonly BlockPos[],
  light: TntLighter,
): void {
  const { world } = edit
  const piles: Pile[] = []
  for (const pos of cells) {
    const state = world.blockAt(pos)
    const change = { kind: 'blast', pos, state: AIR } as const
    if (state.isAir || !edit.checkAll([change]).ok) continue
    const site = { game, world, pos, state }
    if (state.is('tnt')) {
      light({ ...site, edit }, explosion.attacker)
      continue
    }
    for (const stack of lootOf(site, undefined, explosion.decays ? explosion.power : undefined))
      pileUp(piles, pos, stack)
    edit.apply([change])
  }
  world.edit(NATURE, (nature) => piles.forEach(({ pos, stack }) => spillItems(game, nature, pos, [stack])))
}

interface Pile {
  readonly pos: BlockPos
  stack: ItemStack
}

function pileUp(piles: Pile[], pos: BlockPos, stack: ItemStack): void {
  const room = Math.min(PILE, maxStackOf(stack)) - stack.count
  const pile = piles.find((other) => other.stack.count <= room && sameKind(other.stack, stack))
  if (pile) pile.stack = { ...stack, count: pile.stack.count + stack.count }
  else piles.push({ pos, stack })
}

function leaveFires(game: Game, edit: Edit, cells: readonly BlockPos[]): void {
  const { world } = edit
  for (const pos of cells) {
    if (!world.blockAt(pos).isAir || !world.random('explosions').oneIn(3)) continue
    const allowed = edit.checkAll([{ kind: 'blast', pos, state: AIR }]).ok
    if (allowed && isFullCube(world.blockAt(below(pos)))) kindle({ game, edit }, pos)
  }
}

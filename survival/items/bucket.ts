import { AIR, blockState, type BlockState, isSolid, type ShapeBox } from '../../data/index.ts'
import {
  at,
  beside,
  type BlockChange,
  type BlockPos,
  centreOf,
  type Direction,
  distanceSquared,
  type Edit,
  type Entity,
  lookVector,
  place,
  raycast,
  type RayHit,
  remove,
  stackOf,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { BlockClick, BlockEvent } from '../blocks/behaviour.ts'
import { lootOf, replaceAndDrop } from '../blocks/destroy.ts'
import { canWaterlog, type Fluid, isSource } from '../fluids/levels.ts'
import type { Player } from '../player/player.ts'
import { reachOf } from '../player/reach.ts'
import type { Hand } from '../ports.ts'
import { exchange, useUp } from './held.ts'

const CUBE: readonly ShapeBox[] = [[0, 0, 0, 1, 1, 1]]
const SOURCE: readonly ShapeBox[] = [[0, 0, 0, 1, 8 / 9, 1]]
export const POURS = new Map<string, Fluid>([
  ['water_bucket', 'water'],
  ['lava_bucket', 'lava'],
])

/** Fills or pours the held bucket where the player looks. `click` is the block that their client saw there, if any. */
export function useBucket(player: Player, hand: Hand, click: BlockClick | undefined): Verdict | undefined {
  const item = player.inventory.heldItem(hand) ?? ''
  const fluid = POURS.get(item)
  if (item === 'bucket') {
    const hit = aim(player, shapeForFilling)
    if (!hit || (click && isInFront(click, hit))) return undefined
    return player.edit((edit) => fill(player, hand, edit, hit.pos))
  }
  if (!fluid) return undefined
  // The server knows only collision shapes, so the client's word is better for torches, plants and the like.
  const hit = click ? { pos: click.clicked, face: click.face } : aim(player, (state) => state.boxes)
  return hit && player.edit((edit) => pour(player, hand, edit, fluid, hit))
}

/** Whether the client's click met a sign, torch or plant before the ray, which knows only collision shapes, met anything. */
function isInFront({ player, clicked, cursor }: BlockClick, hit: RayHit): boolean {
  const point = at(clicked.x + cursor.x, clicked.y + cursor.y, clicked.z + cursor.z)
  const unseen = shapeForFilling(player.world.blockAt(clicked)).length === 0
  return unseen && distanceSquared(player.body.eyes, point) < hit.distance ** 2
}

function shapeForFilling(state: BlockState): readonly ShapeBox[] {
  if (state.is('powder_snow')) return CUBE
  return isSource(state) ? [...SOURCE, ...state.boxes] : state.boxes
}

function aim(player: Player, shapeOf: (state: BlockState) => readonly ShapeBox[]) {
  const { world, body } = player
  return raycast(world, body.eyes, lookVector(body.yaw, body.pitch), reachOf(player), shapeOf)
}

/** A bucket is refused as a use of the block before it is judged as building or breaking. */
function mayUse(edit: Edit, pos: BlockPos): Verdict {
  const state = edit.world.blockAt(pos)
  return edit.check({ kind: 'use', pos, from: state, to: state })
}

/** What an empty bucket would take from that block, and how it would leave it. */
export function scoop(world: World, pos: BlockPos): { contents: string; change: BlockChange } | undefined {
  const state = world.blockAt(pos)
  if (state.flag('waterlogged')) return { contents: 'water', change: remove(pos, state.with({ waterlogged: false })) }
  if (state.is('bubble_column')) return { contents: 'water', change: remove(pos) }
  const liquid = state.is('water') || state.is('lava')
  return (liquid && isSource(state)) || state.is('powder_snow')
    ? { contents: state.name, change: remove(pos) }
    : undefined
}

export const fillingSound = (contents: string): string =>
  contents === 'water' ? 'item.bucket.fill' : `item.bucket.fill_${contents}`

function fill(player: Player, hand: Hand, edit: Edit, pos: BlockPos): Verdict | undefined {
  const { world } = player
  // Not vanilla: obsidian made by mistake gives its lava back, or a new island could lose its generator for good.
  const found = world.markAt(pos) === 'was_lava' ? { contents: 'lava', change: remove(pos) } : scoop(world, pos)
  if (!found) return undefined
  const allowed = mayUse(edit, pos)
  const verdict = allowed.ok ? edit.apply([found.change]) : allowed
  if (!verdict.ok) return refused(player, pos, verdict)
  exchange({ player, hand }, stackOf(`${found.contents}_bucket`))
  world.playSound(fillingSound(found.contents), centreOf(pos), { except: player.body })
  return verdict
}

function pour(
  player: Player,
  hand: Hand,
  edit: Edit,
  fluid: Fluid,
  hit: { pos: BlockPos; face: Direction },
): Verdict | undefined {
  const { game, world } = player
  const pos = soaks(fluid, world.blockAt(hit.pos)) && !player.body.sneaking ? hit.pos : beside(hit.pos, hit.face)
  const verdict = pourInto({ game, world, edit, pos, state: world.blockAt(pos) }, fluid, player.body)
  if (verdict?.ok) useUp({ player, hand }, stackOf('bucket'))
  return verdict?.ok === false ? refused(player, pos, verdict) : verdict
}

const soaks = (fluid: Fluid, state: BlockState) => fluid === 'water' && canWaterlog(state)

/** Empties a bucket into a block. Undefined if that does not give way. `except` is whose client plays the sound itself. */
export function pourInto(event: BlockEvent, fluid: Fluid, except?: Entity): Verdict | undefined {
  const { game, world, edit, pos, state } = event
  const givesWay = !isSolid(state) || game.data.tags.has('block', 'replaceable', state.name)
  if (!soaks(fluid, state) && !givesWay) return undefined

  const boilsAway = fluid === 'water' && world.dimension.name === 'the_nether'
  const change = soaks(fluid, state) ? place(pos, state.with({ waterlogged: true })) : place(pos, blockState(fluid))
  const allowed = mayUse(edit, pos)
  const verdict = allowed.ok ? edit.checkAll([change]) : allowed
  if (!verdict.ok) return verdict
  if (!boilsAway) {
    if (!soaks(fluid, state) && !state.isAir && !state.is('water') && !state.is('lava')) {
      const cleared = replaceAndDrop(event, AIR, lootOf(event))
      if (!cleared.ok) return cleared
    }
    edit.apply([change])
  }
  const sound = boilsAway ? 'block.fire.extinguish' : fluid === 'water' ? 'item.bucket.empty' : 'item.bucket.empty_lava'
  world.playSound(sound, centreOf(pos), { except })
  return verdict
}

function refused(player: Player, pos: BlockPos, verdict: Verdict): Verdict {
  player.world.resend(player.client, pos)
  return verdict
}

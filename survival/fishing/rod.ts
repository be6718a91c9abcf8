import { ALLOWED, at, type Entity, type ItemStack, lookVector, NATURE, type Verdict } from '../../world/index.ts'
import { DroppedItem } from '../entities/dropped-item.ts'
import { awardExperience } from '../entities/experience-orb.ts'
import { reportDeed } from '../events.ts'
import { defineItems, type ItemUse } from '../items/behaviour.ts'
import { wearHeld } from '../items/durability.ts'
import { Living } from '../living/living.ts'
import { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'
import { triangle } from '../projectiles/aim.ts'
import { Bobber } from './bobber.ts'

/** What reeling in costs the rod, by what is on the line. */
const WEAR = { catch: 1, ground: 2, item: 3, living: 5 }
/** The share of the line's length that a pull gives as speed. */
const PULL = 0.1
const STEEPEST_CAST = 5

function bobberOf(player: Player): Bobber | undefined {
  for (const entity of player.world.entities) if (entity instanceof Bobber && entity.player === player) return entity
  return undefined
}

function playRod({ world, body }: Player, event: string, volume: number): void {
  const pitch = 0.4 / (world.random('aim').float() * 0.4 + 0.8)
  world.playSound(`entity.fishing_bobber.${event}`, body.position, { category: 'neutral', volume, pitch })
}

function cast({ player, stack }: ItemUse): Verdict {
  const { world, body } = player
  const { x, z } = lookVector(body.yaw, 0)
  const rise = Math.max(-STEEPEST_CAST, Math.min(STEEPEST_CAST, -Math.tan((body.pitch * Math.PI) / 180)))
  const speed = () => 0.6 / Math.hypot(1, rise) + 0.5 + triangle(world.random('aim'), 0.0103365)
  const bobber = new Bobber(player, at(body.eyes.x + x * 0.3, body.eyes.y, body.eyes.z + z * 0.3), stack)
  const verdict = bobber.launch(world, body, at(x * speed(), rise * speed(), z * speed()))
  if (verdict.ok) playRod(player, 'throw', 0.5)
  return verdict
}

/** Returns the wear. A hooked player's client makes the pull itself, on the cue. */
function pull(bobber: Bobber, hooked: Entity): number {
  const { world, body } = bobber.player
  if (!world.entities.has(hooked) || !bobber.mayPull(world, hooked)) return 0
  const tug = body.position.minus(bobber.position).scale(PULL)
  if (hooked instanceof Body) world.announceAbout({ kind: 'entityCue', id: bobber.id, cue: 'reelIn' }, [bobber])
  else if (hooked instanceof Living) hooked.push(tug)
  else {
    hooked.velocity.add(tug)
    hooked.onGround = false
    hooked.revisions.velocity++
  }
  return hooked instanceof Living ? WEAR.living : WEAR.item
}

/** Throws the catch to the player. */
function land(bobber: Bobber, rod: ItemStack): void {
  const { player } = bobber
  const { game, world, body } = player
  const random = world.random('fishing')
  const luck = bobber.luck + player.perks.luck + body.effects.level('luck') - body.effects.level('unluck')
  const context = { random, tool: rod, luck, inOpenWater: bobber.inOpenWater, biome: world.biome }
  const way = body.position.minus(bobber.position)
  for (const stack of game.data.loot.roll('gameplay/fishing', context)) {
    const item = new DroppedItem(game, bobber.position, { stack, pickupDelay: 0, age: 0 })
    item.velocity.set(way.x * PULL, way.y * PULL + Math.sqrt(way.norm()) * 0.08, way.z * PULL)
    world.edit(NATURE, (edit) => edit.spawn(item))
    awardExperience(game, world, body.position.offset(0, 0.5, 0), random.int(1, 6))
    reportDeed(player, 'fish', stack, { at: bobber.position.clone(), loot: [stack] })
  }
}

function reelIn(bobber: Bobber, { player, hand, stack }: ItemUse): Verdict {
  const { hooked, bite, onGround } = bobber
  if (!hooked && bite.biting) land(bobber, stack)
  const wear = hooked ? pull(bobber, hooked) : onGround ? WEAR.ground : bite.biting ? WEAR.catch : 0
  player.world.edit(NATURE, (edit) => edit.despawn(bobber))
  if (wear > 0) wearHeld(player, hand, wear)
  playRod(player, 'retrieve', 1)
  return ALLOWED
}

export const fishingRod = defineItems('fishing_rod', {
  use(use) {
    const bobber = bobberOf(use.player)
    return bobber ? reelIn(bobber, use) : cast(use)
  },
})

import { type BlockPos, type Pose, type World } from '../../world/index.ts'
import { pickUpItems } from './pick-up.ts'
import type { Player } from './player.ts'

/**
 * Puts a player who is in no world into one. `spawn` is where their compass points. Someone who travels while dead
 * arrives alive; someone who logs in dead gets the death screen, and so goes back to the spawn.
 */
export function enterWorld(player: Player, world: World, pose: Pose, spawn: BlockPos): void {
  const { body, client } = player
  player.world = world
  if (!body.alive && player.ticks > 0) player.life.renew()
  startAt(player, pose)
  world.admit(body, client)
  client.enterWorld({ world, entityId: body.id, pose, spawn, status: player.status })
  showAfresh(player)
}

/** Takes a player out of their world, with everything that they held on the cursor or in a grid. It ends an absence. */
export function leaveWorld(player: Player): void {
  const { away, body } = player
  player.away = undefined
  if (body.vehicle) body.moveTo(body.vehicle.exitFor(body))
  body.vehicle?.release(body)
  player.stopActing()
  player.screen.putAway()
  player.world.dismiss(player.body)
  away?.ended()
}

/** Brings a dead player back to life in the same world. */
export function revive(player: Player, pose: Pose): void {
  player.life.renew()
  startAt(player, pose)
  player.client.respawn(pose, player.status)
  player.client.follow(pose)
  showAfresh(player)
}

function startAt(player: Player, pose: Pose): void {
  const { body } = player
  body.vehicle?.release(body)
  body.moveTo(pose)
  body.fitVisibility()
  // A client that makes its player anew starts with no key held, and says so only when one changes.
  body.sneaking = body.sprinting = false
  body.stance = 'standing'
  player.movement.arrived()
  player.life.arrived()
}

function showAfresh(player: Player): void {
  player.ownTraits.send()
  player.cooldowns.resend()
  player.screen.resend()
}

/** The player's own part of a tick. */
export function tickPlayer(player: Player): void {
  player.ticks++
  if (player.away) return
  player.movement.tick()
  player.life.tick()
  if (!player.body.alive) return
  player.boots.tick()
  player.digging.tick()
  player.using.tick()
  player.melee.noticeWeapon()
  pickUpItems(player)
  player.game.maps.tickPlayer(player)
}

/** Brings the player's screen, and what others see them hold, up to date. */
export function syncPlayer(player: Player): void {
  if (player.away) return
  if (!player.original) player.recipeBook.sync()
  player.screen.sync()
  player.client.showStatus(player.status)
  player.ownTraits.sync()
  player.movement.sync()
  player.body.noticeEquipment()
}

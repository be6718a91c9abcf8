import { type BlockPos, type Pose, type World } from '../../world/index.ts'
import { pickUpItems } from './pick-up.ts'
import type { Player } from './player.ts'

/** Puts a player who is in no world into one. `spawn` is where their compass points. */
export function enterWorld(player: Player, world: World, pose: Pose, spawn: BlockPos): void {
  const { body, client } = player
  player.world = world
  body.moveTo(pose)
  body.hidden = player.gameMode === 'spectator'
  // A client that changes world starts with no key held, and says so only when one changes.
  body.sneaking = body.sprinting = false
  body.stance = 'standing'
  player.movement.reset()
  world.admit(body, client)
  client.enterWorld({ world, entityId: body.id, pose, spawn, status: player.status })
  client.see({ kind: 'entityTraits', entity: body })
  player.screen.resend()
}

/** Takes a player out of their world, with everything that they held on the cursor or in a grid. */
export function leaveWorld(player: Player): void {
  player.digging.stop()
  player.using.stop()
  player.rightClicks.interrupt()
  player.screen.putAway()
  player.world.dismiss(player.body)
}

/** Brings a dead player back to life in the same world. */
export function revive(player: Player, pose: Pose): void {
  player.body.health = player.body.maxHealth
  player.teleport(pose)
}

/** The player's own part of a tick. */
export function tickPlayer(player: Player): void {
  player.ticks++
  player.movement.tick()
  player.digging.tick()
  player.using.tick()
  pickUpItems(player)
  player.game.maps.tickPlayer(player)
}

/** Brings the player's screen, and what others see them hold, up to date. */
export function syncPlayer(player: Player): void {
  player.recipeBook.sync()
  player.screen.sync()
  player.client.showStatus(player.status)
  player.body.noticeEquipment()
}

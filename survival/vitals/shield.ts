import { shieldBreakTicks } from '../../data/index.ts'
import { lookVector } from '../../world/index.ts'
import { type Damage, originOf } from '../entities/target.ts'
import { defineItems } from '../items/behaviour.ts'
import { wearHeld } from '../items/durability.ts'
import { damageIs } from '../living/defence.ts'
import type { Player } from '../player/player.ts'

const RAISING_TICKS = 5
/** Lighter blows leave no mark. */
const WEARS_FROM = 3

export const shield = defineItems('shield', { use: (use) => use.player.using.start(use) })

function comesFromAhead({ body }: Player, damage: Damage): boolean {
  const from = originOf(damage)
  const ahead = lookVector(body.yaw, 0)
  return from !== undefined && (from.x - body.position.x) * ahead.x + (from.z - body.position.z) * ahead.z >= 0
}

/** True if a raised shield took the whole blow. */
export function blockWithShield(player: Player, damage: Damage): boolean {
  const { game, world, body, using } = player
  const use = using.active
  if (use?.stack.item !== 'shield' || use.ticks < RAISING_TICKS) return false
  if (damageIs(game, damage, 'bypasses_shield') || !comesFromAhead(player, damage)) return false

  if (damage.amount >= WEARS_FROM) wearHeld(player, use.hand, Math.floor(1 + damage.amount))
  const { attacker, direct = attacker, weapon = attacker?.equipment()?.mainhand } = damage
  const asideTicks = weapon && direct === attacker ? shieldBreakTicks(weapon.item) : 0
  if (asideTicks > 0) {
    using.stop()
    player.cooldowns.start('shield', asideTicks)
  }
  world.playSound(`item.shield.${asideTicks > 0 ? 'break' : 'block'}`, body.position, { category: 'player' })
  return true
}

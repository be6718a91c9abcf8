import { wearPerBlow } from '../../data/index.ts'
import { enchantmentLevel } from '../../recipes/index.ts'
import { at, distanceSquared, grown, lookVector, type Point, TICKS_PER_SECOND } from '../../world/index.ts'
import { warnIfUnsimulated } from '../blocks/unsimulated.ts'
import type { Blow, Target } from '../entities/target.ts'
import { wearHeld } from '../items/durability.ts'
import { plainItemOf } from '../items/plain.ts'
import { weaponStat } from '../living/gear.ts'
import { Living } from '../living/living.ts'
import { EFFORT } from '../vitals/hunger.ts'
import type { Player } from './player.ts'
import { targetInReach } from './reach.ts'

/** The charge above which a blow can be critical, sweep, or carry a sprint's force. */
const STRONG = 0.9
const KNOCKBACK_PER_LEVEL = 0.5
const SWEEP_KNOCKBACK = 0.4
const SWEEP_REACH = 3
const FIRE_TICKS_PER_LEVEL = 80

type Style = 'weak' | 'strong' | 'knockback' | 'crit' | 'sweep'

/** A player's blows. Each swing, and each change of weapon, starts the charge again. */
export class Melee {
  /** A sprint gives its force to one blow, and must be started again for another. */
  sprintSpent = false
  private since = 0
  private weapon: string | undefined

  constructor(private readonly player: Player) {}

  swung(): void {
    this.since = this.player.ticks
  }

  noticeWeapon(): void {
    const weapon = this.player.inventory.held()?.item
    if (weapon !== this.weapon) this.swung()
    this.weapon = weapon
  }

  attack(entityId: number): void {
    const { player } = this
    const { body, world, inventory } = player
    const target = targetInReach(player, entityId)
    if (!target) return
    const charge = this.spendCharge()
    const style = this.styleOf(target, charge)
    const weapon = inventory.held()
    const full = Math.max(0, 1 + weaponStat(weapon, 'attack_damage') + body.effects.attackBonus)
    const base = full * (0.2 + 0.8 * charge ** 2) * (style === 'crit' ? 1.5 : 1)
    const bonus = enchantedBonus(player, target) * charge
    if (base + bonus === 0 && target instanceof Living) return
    const levels = enchantmentLevel(weapon, 'knockback') + (style === 'knockback' ? 1 : 0)
    const blow = strike(player, target, base + bonus, levels * KNOCKBACK_PER_LEVEL)
    if (!blow.ok) return void player.accept(blow)
    world.playSound(`entity.player.attack.${blow.landed ? style : 'nodamage'}`, body.position, { category: 'player' })
    if (!blow.landed || !(target instanceof Living)) return

    if (style === 'knockback') this.sprintSpent = true
    if (style === 'crit') world.announceAbout({ kind: 'entityCue', id: target.id, cue: 'critical' }, [target])
    if (style === 'sweep') sweep(player, target, base, charge)
    if (bonus > 0) sparkle(player, 'enchanted_hit', target.eyes, 16)
    if (weapon && inventory.held() === weapon) wearHeld(player, 'mainhand', wearPerBlow(weapon.item))
    if (weapon && plainItemOf(weapon)) warnIfUnsimulated(player, weapon.item)
    player.hunger.exhaust(EFFORT.blow)
  }

  /** From 0 to 1. */
  private spendCharge(): number {
    const { ticks, attributes } = this.player
    this.noticeWeapon()
    const charge = ((ticks - this.since + 0.5) * attributes.values.attack_speed) / TICKS_PER_SECOND
    this.swung()
    return Math.min(1, charge)
  }

  private styleOf(target: Target, charge: number): Style {
    const { body, inventory, game } = this.player
    if (charge <= STRONG) return 'weak'
    if (body.sprinting && !this.sprintSpent) return 'knockback'
    const falling = body.fallDistance > 0 && !body.onGround && !body.inWater
    if (falling && target instanceof Living && body.effects.level('blindness') === 0) return 'crit'
    const weapon = inventory.held()
    return body.onGround && !body.sprinting && weapon && game.data.tags.has('item', 'swords', weapon.item)
      ? 'sweep'
      : 'strong'
  }
}

function enchantedBonus({ game, inventory }: Player, { type }: Target): number {
  const level = (enchantment: string) => enchantmentLevel(inventory.held(), enchantment)
  const against = (enchantment: string) =>
    game.data.tags.has('entity_type', `sensitive_to_${enchantment}`, type) ? 2.5 * level(enchantment) : 0
  return (level('sharpness') && 0.5 + level('sharpness') / 2) + against('smite') + against('bane_of_arthropods')
}

/** Bane of Arthropods gives Slowness IV for 1.5 s, and up to half a second more for each further level. */
function numb({ game, world, inventory }: Player, target: Living): void {
  const level = enchantmentLevel(inventory.held(), 'bane_of_arthropods')
  if (level === 0 || !game.data.tags.has('entity_type', 'sensitive_to_bane_of_arthropods', target.type)) return
  target.addEffect(world, 'slowness', world.random('bane').int(30, 20 + 10 * level), 3)
}

function strike(player: Player, target: Target, force: number, knockback: number): Blow {
  const { world, body, cause, inventory, perks } = player
  const amount = force * (1 + perks.damage)
  const weapon = inventory.held()
  const blow = target.hurt(world, { type: 'player_attack', amount, cause, attacker: body, weapon, knockback })
  const fireTicks = FIRE_TICKS_PER_LEVEL * enchantmentLevel(weapon, 'fire_aspect')
  if (blow.ok && blow.landed && fireTicks > 0 && target instanceof Living) target.ignite(fireTicks)
  if (blow.ok && blow.landed && target instanceof Living) numb(player, target)
  return blow
}

/** Those whom the gate protects are passed over in silence. */
function sweep(player: Player, target: Living, base: number, charge: number): void {
  const { world, body, inventory } = player
  const edge = enchantmentLevel(inventory.held(), 'sweeping_edge')
  for (const other of world.entitiesIn(grown(target.box, 1, 0.25, 1))) {
    if (!(other instanceof Living) || other === target || other === body || other.hidden) continue
    if (distanceSquared(other.position, body.position) >= SWEEP_REACH ** 2) continue
    strike(player, other, (1 + (base * edge) / (edge + 1) + enchantedBonus(player, other)) * charge, SWEEP_KNOCKBACK)
  }
  const { x, z } = lookVector(body.yaw, 0)
  sparkle(player, 'sweep_attack', at(body.position.x + x, body.position.y + body.height / 2, body.position.z + z), 0)
}

function sparkle({ world }: Player, particle: string, where: Point, count: number): void {
  world.announce(
    { kind: 'particles', particle, at: where, spread: at(0.2, 0.3, 0.2), speed: count && 0.3, count },
    where,
  )
}

import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import type { Text } from '../../world/index.ts'
import type { Damage } from '../entities/target.ts'
import type { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'
import { deathMessage, nameOf } from './death-message.ts'
import { chew } from './eating.ts'
import { FIRST_SATURATION, FULL_FOOD, MAX_EXHAUSTION } from './hunger.ts'

/** The longest that a client on its loading screen is safe, as in vanilla. */
const LOADING_TICKS = 60
/** Others watch a body fall for this long. */
const DYING_TICKS = 20
/** Long enough out of sight for every viewer to drop a fallen body, which their clients never stand up again. */
const UNSEEN_TICKS = 5
/** A death message names an attacker from this long ago. */
const FOE_TICKS = 100

const savedHunger = z.object({
  food: z.int().min(0).max(FULL_FOOD).default(FULL_FOOD),
  saturation: z.number().min(0).max(FULL_FOOD).default(FIRST_SATURATION),
  exhaustion: z.number().min(0).max(MAX_EXHAUSTION).default(0),
})

/** A new player's vitals, as they are saved. */
const FRESH: JsonObject = { health: 20, food: FULL_FOOD, saturation: FIRST_SATURATION, exhaustion: 0 }

/** A player's arriving, living, dying and coming back. Times are in the player's own ticks. */
export class Life {
  private safeUntil = 0
  private diedAt = -Infinity
  private unseenUntil = 0
  private foe: { name: Text; tick: number } | undefined

  constructor(private readonly player: Player) {}

  /** Whether the client may still be on its loading screen. */
  get loading(): boolean {
    return this.player.ticks < this.safeUntil
  }

  /** Whether the body is kept from others' sight after a death. */
  get unseen(): boolean {
    const { body, ticks } = this.player
    return body.alive ? ticks < this.unseenUntil : ticks >= this.diedAt + DYING_TICKS
  }

  /** The client has been sent to its loading screen. */
  arrived(): void {
    this.safeUntil = this.player.ticks + LOADING_TICKS
    this.foe = undefined
    this.player.body.forgetBlows()
  }

  loaded(): void {
    this.safeUntil = 0
  }

  tick(): void {
    const { player } = this
    const { body, world } = player
    body.fitVisibility()
    if (!body.alive) return
    if (body.fireTicks > 0 && !body.canBurn) body.extinguish()
    if (body.health > body.fullHealth) {
      body.health = body.fullHealth
      body.traitsChanged()
    }
    player.hunger.tick()
    body.live(world)
    chew(player)
  }

  /** A blow has landed, and may be about to kill. */
  struck({ attacker }: Damage): void {
    const { game, body, ticks } = this.player
    if (!attacker || attacker === body) return
    this.foe = { name: nameOf(attacker), tick: ticks }
    if (attacker.category !== 'player') return
    game.report({ kind: 'playerHit', attacker: (attacker as Body).player, victim: this.player })
  }

  /** Every item and all experience stay with the player. */
  die(damage: Damage): void {
    const { player, foe } = this
    const { body, world, ticks } = player
    this.diedAt = ticks
    player.stopActing()
    player.screen.putAway()
    body.removeEffect()
    body.extinguish()
    const message = deathMessage(player.name, damage, foe && ticks - foe.tick <= FOE_TICKS ? foe.name : undefined)
    player.client.showDeath(message)
    for (const other of world.bodies()) (other as Body).player.client.showMessage(message)
    world.announceAbout({ kind: 'entityCue', id: body.id, cue: 'death' }, [body])
  }

  /** Gives a dead player a new one's health and food. */
  renew(): void {
    const { body, ticks } = this.player
    if (ticks < this.diedAt + DYING_TICKS + UNSEEN_TICKS) this.unseenUntil = ticks + UNSEEN_TICKS + 1
    this.load({ ...FRESH, health: body.maxHealth })
    body.fitVisibility()
    body.traitsChanged()
  }

  /** Undefined for a player who is as good as new. */
  save(): JsonObject | undefined {
    const { food, saturation, exhaustion } = this.player.hunger
    const saved = { ...this.player.body.saveVitals(), food, saturation, exhaustion }
    return Object.entries(saved).every(([name, value]) => value === FRESH[name]) ? undefined : saved
  }

  /** Throws if the data is damaged. */
  load(saved: JsonObject): void {
    const { data, error } = savedHunger.safeParse(saved)
    if (error) throw new Error(`damaged vitals: ${z.prettifyError(error)}`)
    Object.assign(this.player.hunger, data)
    this.player.body.loadVitals(saved)
  }
}

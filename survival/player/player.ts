import { z } from 'zod'
import { type JsonObject, type Language, languageOfLocale, type MessageArgs } from '../../data/index.ts'
import {
  type BlockPos,
  type Cause,
  type Edit,
  itemStackSchema,
  type Pose,
  Random,
  type Slot,
  TICKS_PER_SECOND,
  type Verdict,
  type World,
  type Text,
} from '../../world/index.ts'
import { Boots } from '../enchanting/boots.ts'
import type { Game } from '../game.ts'
import { Inventory } from '../inventory/inventory.ts'
import type { Screen } from '../inventory/screen.ts'
import type { GameMode, PlayerClient, PlayerRecord, PlayerStatus } from '../ports.ts'
import { RecipeBook } from '../recipe-book/recipe-book.ts'
import { Attributes } from '../vitals/attributes.ts'
import { Hunger } from '../vitals/hunger.ts'
import { Life } from '../vitals/life.ts'
import { Melee } from './attack.ts'
import { AttendedScreen, type Absence } from './away.ts'
import { Body } from './body.ts'
import { Cooldowns } from './cooldowns.ts'
import { Digging } from './dig.ts'
import { Experience } from './experience.ts'
import { LastTold } from './last-told.ts'
import { Movement } from './movement.ts'
import { OwnTraits } from './own-traits.ts'
import { NO_PERKS, type Perks, sumOfPerks } from './perks.ts'
import { Sleep } from './sleep.ts'
import { RightClicks } from './use.ts'
import { Using } from './using.ts'

const TONES = { plain: 'gray', hint: 'yellow', good: 'green', bad: 'red' }
export type Tone = keyof typeof TONES

function checkItems({ inventory, loose, enderChest = [] }: PlayerRecord): void {
  const { error } = z.array(itemStackSchema.nullable()).safeParse([...inventory, ...loose, ...enderChest])
  if (error) throw new Error(z.prettifyError(error))
}

/** Someone who is playing. What they can do is in the parts, and in functions beside this file. */
export class Player {
  readonly lastTold: LastTold = new LastTold(this)
  readonly id: string
  readonly name: string
  readonly cause: Cause
  readonly inventory: Inventory
  readonly body: Body
  readonly screen: Screen
  readonly experience: Experience
  readonly recipeBook: RecipeBook
  readonly movement: Movement
  readonly digging = new Digging(this)
  readonly rightClicks = new RightClicks(this)
  readonly using = new Using(this)
  readonly cooldowns = new Cooldowns(this)
  readonly melee = new Melee(this)
  readonly life = new Life(this)
  readonly hunger = new Hunger(this)
  readonly attributes = new Attributes(this)
  readonly sleeping = new Sleep(this)
  readonly ownTraits = new OwnTraits(this)
  readonly boots = new Boots(this)
  /** Their ender chest. Replace the array to change it. */
  enderItems: readonly Slot[]
  /** Decides what enchanting tables offer them, until they take an offer. */
  enchantmentSeed: number
  /** Change it with `setGameMode`. */
  gameMode: GameMode
  /** The mode to go back to, while `gameMode` is only lent. */
  ownGameMode: GameMode | undefined
  flying: boolean
  /** Flight was taken from them in mid-air, so the fall that follows does no harm. */
  landsSoftly: boolean
  /** The sum over every source. Change it with `setPerks`, which replaces the object. */
  perks = NO_PERKS
  operatorLevel = 0
  /** What their client shows in place of their world. Set it with `goAway`. */
  away: Absence | undefined
  /** Overrides the client's locale. */
  chosenLanguage: Language | undefined
  /** Ticks since they joined. */
  ticks = 0
  /** Items that they have been told do nothing yet. */
  readonly warnedOf = new Set<string>()
  private lastRefusal = -Infinity
  private flightGranted = false
  private readonly perkSources = new Map<string, Partial<Perks>>()

  /** The player is not in `world` until `enterWorld` puts them there. Throws if a save is damaged. */
  constructor(
    readonly game: Game,
    readonly client: PlayerClient,
    public world: World,
    record: PlayerRecord,
    recipeBook?: JsonObject,
    /** For a double: the player whose client it borrows. See away.ts. */
    readonly original?: Player,
  ) {
    this.id = client.profile.id
    this.name = client.profile.name
    this.cause = { kind: 'player', playerId: this.id }
    this.gameMode = record.gameMode
    this.flying = record.flying && this.mayFly
    this.landsSoftly = record.flying && !this.mayFly
    this.chosenLanguage = record.language
    checkItems(record)
    this.inventory = new Inventory(record)
    this.enderItems = record.enderChest ?? []
    this.enchantmentSeed = record.enchantmentSeed ?? new Random(0, this.id).bits()
    this.body = new Body(this, record.pose)
    this.experience = new Experience(record.experience)
    this.recipeBook = new RecipeBook(this, recipeBook)
    this.movement = new Movement(this)
    this.screen = new AttendedScreen(this)
    if (record.vitals) this.life.load(record.vitals)
  }

  get language(): Language {
    return this.chosenLanguage ?? languageOfLocale(this.client.options.locale)
  }

  /** Who their client plays as while they are away, if anyone. */
  get double(): Player | undefined {
    return this.away && 'double' in this.away ? this.away.double : undefined
  }

  get mayFly(): boolean {
    return this.flightGranted || this.gameMode === 'creative' || this.gameMode === 'spectator'
  }

  /** Beyond harm and hunger, by their game mode. */
  get invulnerable(): boolean {
    return this.gameMode === 'creative' || this.gameMode === 'spectator'
  }

  /** 0 while they are awake. */
  get sleptTicks(): number {
    return this.sleeping.ticks
  }

  get status(): PlayerStatus {
    const { gameMode, flying, mayFly, operatorLevel } = this
    const { heldSlot } = this.inventory
    const { limitedCrafting } = this.game.rules
    return {
      gameMode,
      flying,
      mayFly,
      operatorLevel,
      heldSlot,
      experience: this.experience.shown,
      limitedCrafting,
      health: this.body.health,
      food: this.hunger.food,
      saturation: this.hunger.saturation,
      effects: this.body.effects.shown,
      attributes: this.attributes.values,
      difficulty: this.game.difficulty,
    }
  }

  /** Changes the player's world as the player. */
  edit<T>(change: (edit: Edit) => T): T {
    return this.world.edit(this.cause, change)
  }

  setGameMode(mode: GameMode): void {
    this.gameMode = mode
    this.ownGameMode = undefined
    this.flying = mode === 'spectator' || (this.flying && this.mayFly)
    this.body.fitVisibility()
    this.digging.stop()
    if (mode === 'spectator') this.stopActing()
  }

  /** For a while only: saves keep the player's own mode, and `setGameMode` ends the loan. */
  lendGameMode(mode: GameMode): void {
    const own = this.ownGameMode ?? this.gameMode
    this.setGameMode(mode)
    this.ownGameMode = own
  }

  /** Lets them fly in any game mode. It is not saved; given again as they join, it resumes a saved flight. */
  grantFlight(on: boolean): void {
    if (on === this.flightGranted) return
    this.flightGranted = on
    if (on && this.ticks === 0) this.flying ||= this.landsSoftly
    this.landsSoftly = !this.mayFly && (this.flying || !this.body.onGround)
    this.flying &&= this.mayFly
  }

  /** Replaces what that source gives, until they quit. */
  setPerks(source: string, perks: Partial<Perks> | undefined): void {
    if (perks) this.perkSources.set(source, perks)
    else this.perkSources.delete(source)
    this.perks = sumOfPerks([...this.perkSources.values()])
  }

  /** Within the present world. Of someone who is away, only the body moves. */
  teleport(pose: Pose): void {
    this.sleeping.end()
    this.body.vehicle?.release(this.body)
    this.body.moveTo(pose)
    this.movement.reset()
    this.digging.stop()
    if (this.away) return
    this.client.follow(pose)
    this.client.teleport(pose)
  }

  /** Lays them in the bed whose head is there. Harm, a teleport and leaving the world all wake them. */
  sleep(head: BlockPos): void {
    this.body.vehicle?.setDown(this.body)
    this.sleeping.begin(head)
  }

  wake(): void {
    this.sleeping.getUp()
  }

  /** Ends whatever they are in the middle of, sleep included. */
  stopActing(): void {
    this.wake()
    this.digging.stop()
    this.using.stop()
    this.rightClicks.interrupt()
  }

  translate(key: string, args?: MessageArgs): string {
    return this.game.messages.format(this.language, key, args)
  }

  /** A chat line in the player's language. A click on it runs `command`, if there is one. */
  say(tone: Tone, key: string, args?: MessageArgs, command?: string): void {
    const line = { text: this.translate(key, args), color: TONES[tone] }
    const shown: Text = command ? { ...line, click_event: { action: 'run_command', command } } : line
    this.lastTold.note(shown)
    this.client.showMessage(shown)
  }

  /** Tells the player why a refusal was made, at most once a second, and undoes what their inventory predicted. */
  accept(verdict: Verdict): boolean {
    if (verdict.ok) return true
    this.screen.resend()
    if (this.ticks - this.lastRefusal >= TICKS_PER_SECOND) {
      this.lastRefusal = this.ticks
      this.say('bad', `refusal-${verdict.reason}`, verdict.args)
    }
    return false
  }

  save(now: number): PlayerRecord {
    const gameMode = this.ownGameMode ?? this.gameMode
    const flying = (this.flying || this.landsSoftly) && !this.ownGameMode
    const where = { worldId: this.world.id, pose: this.body.vehicle?.exitFor(this.body) ?? this.body.pose, flying }
    const ender = this.enderItems.length > 0 && { enderChest: [...this.enderItems] }
    const own = {
      ...ender,
      enchantmentSeed: this.enchantmentSeed,
      language: this.chosenLanguage,
      experience: this.experience.total,
      vitals: this.life.save(),
    }
    return { id: this.id, name: this.name, gameMode, ...where, ...own, ...this.inventory.save(), lastSeen: now }
  }
}

import { Body, type GameEvent, type Player } from '../survival/index.ts'
import { type Entity, type EntityRecord, type SavedWorld, TICKS_PER_SECOND, type WorldRules } from '../world/index.ts'
import { Bank, Shop } from './economy/index.ts'
import { Points } from './points/index.ts'
import { Upgrades } from './upgrades/index.ts'
import { Boosters } from './boosters/index.ts'
import { Warps } from './warps/index.ts'
import { Minions } from './minions/index.ts'
import { Incubators } from './incubators/index.ts'
import { Pets } from './pets/index.ts'
import { Skills } from './skills/index.ts'
import { Blueprints } from './blueprints/index.ts'
import { Quests } from './quests/index.ts'
import { Sidebar } from './sidebar/index.ts'
import { Money } from './economy/money.ts'
import { CustomItems } from './progression/custom-items.ts'
import { Rewards } from './progression/rewards.ts'
import type { Guard } from './protection/island-policy.ts'
import { History } from './history/index.ts'
import { Dimensions } from './dimensions/index.ts'
import type { Island } from './island.ts'
import { CreationQueue } from './lifecycle/creation.ts'
import { eachPlayer } from './lifecycle/each-player.ts'
import { LoadedIslands } from './lifecycle/loaded-islands.ts'
import { CombatLock } from './lobby/combat.ts'
import { connectCabinet, LobbyItems } from './lobby/index.ts'
import { openLobby } from './lobby/lobby.ts'
import type { Place } from './place.ts'
import type { IslandKind, IslandRecord, IslandRows, Person } from './ports.ts'
import { Bypass } from './protection/bypass.ts'
import { can, isOnTeam, type Permission } from './protection/roles.ts'
import type { Realm } from './realm.ts'
import { Accounts } from './records/accounts.ts'
import { Directory, type Found } from './records/directory.ts'
import { IslandSettings } from './settings/index.ts'
import { Signal } from './signal.ts'
import { Societies } from './societies/index.ts'
import { ChatRouting } from './talk/chat.ts'
import { Confirmations } from './talk/confirmations.ts'
import { Teams } from './teams/index.ts'
import { Travel } from './travel/travel.ts'
import { Visits } from './visits/index.ts'

const SWEEP_TICKS = 60 * TICKS_PER_SECOND
const KINDS: readonly IslandKind[] = ['player', 'society']

/** The parts of skyblock, which reach each other through here. A part's constructor may use only those before it. */
export class Skyblock {
  /** At the start of each tick. Work on islands belongs in `loaded.attend`, and work on players in `eachPlayer`. */
  readonly ticked = new Signal<[]>((error) => this.realm.logFailure("The islands' upkeep failed", error))
  readonly happened = new Signal<[event: GameEvent]>()
  /** A player is in their first world, and on the player list. */
  readonly joined = new Signal<[player: Player]>()
  /** The progression's data has been replaced. */
  readonly reloaded = new Signal<[]>()
  readonly guards: Guard[] = []
  /** For skyblock's own entities, by the `custom` field of their saved data. A loader throws if that is damaged. */
  readonly entityLoaders = new Map<string, (record: EntityRecord) => Entity>()
  /** Minecraft's rules, with those entities. */
  readonly rules: WorldRules

  readonly lobby: Place
  readonly directory: Directory
  readonly accounts: Accounts
  readonly bypass: Bypass
  readonly creation: CreationQueue
  readonly loaded: LoadedIslands
  readonly combat: CombatLock
  readonly travel: Travel
  readonly dimensions: Dimensions
  readonly chat: ChatRouting
  readonly confirmations: Confirmations
  readonly lobbyItems: LobbyItems
  readonly teams: Teams
  readonly societies: Societies
  readonly visits: Visits
  readonly settings: IslandSettings
  readonly history: History
  readonly items: CustomItems
  readonly money: Money
  readonly rewards: Rewards
  readonly bank: Bank
  readonly shop: Shop
  readonly upgrades: Upgrades
  readonly boosters: Boosters
  readonly warps: Warps
  readonly points: Points
  readonly minions: Minions
  readonly incubators: Incubators
  readonly pets: Pets
  readonly skills: Skills
  readonly blueprints: Blueprints
  readonly quests: Quests
  readonly sidebar: Sidebar
  private ticks = 0

  constructor(
    readonly realm: Realm,
    saved: { lobby: SavedWorld | undefined; unfinished: IslandRows },
    /** Pang, and the menu of all the minigames. `play` checks for itself whether the player may, and tells them if not. */
    readonly arcade: { play(player: Player): void; openMenu(player: Player, back?: () => void): void },
  ) {
    this.rules = { ...realm.rules, loadEntity: (record) => this.loadEntity(record) }
    this.lobby = openLobby(realm, saved.lobby)
    this.directory = new Directory(realm)
    this.accounts = new Accounts(realm)
    this.bypass = new Bypass(realm)
    this.creation = new CreationQueue(this)
    this.loaded = new LoadedIslands(this)
    this.combat = new CombatLock(this)
    this.travel = new Travel(this)
    this.dimensions = new Dimensions(this)
    this.chat = new ChatRouting(this)
    this.confirmations = new Confirmations(this)
    this.lobbyItems = new LobbyItems(this)
    connectCabinet(this)
    this.teams = new Teams(this)
    this.societies = new Societies(this)
    this.visits = new Visits(this)
    this.settings = new IslandSettings(this)
    this.history = new History(this)
    this.items = new CustomItems(realm)
    this.money = new Money(this)
    this.rewards = new Rewards(this)
    this.bank = new Bank(this)
    this.shop = new Shop(this)
    this.upgrades = new Upgrades(this)
    this.boosters = new Boosters(this)
    this.warps = new Warps(this)
    this.points = new Points(this)
    this.minions = new Minions(this)
    this.incubators = new Incubators(this)
    this.pets = new Pets(this)
    this.skills = new Skills(this)
    this.blueprints = new Blueprints(this)
    this.quests = new Quests(this)
    this.sidebar = new Sidebar(this)
    for (const record of this.directory.adopt(saved.unfinished)) this.creation.enqueue(record)
  }

  tick(): void {
    this.ticked.emit()
    if (++this.ticks % SWEEP_TICKS !== 0) return
    this.realm.whenSaved(() => {
      this.directory.sweep((record) => this.loaded.needs(record.id))
      this.accounts.sweep()
    })
  }

  /** Reads what must be in memory while someone is online, and brings their name up to date. False if they cannot play. */
  prepareLogin(person: Person, then: (ready: boolean) => void): void {
    let [left, ready] = [KINDS.length + 1, true]
    const done = () => --left === 0 && then(ready)
    for (const kind of KINDS) {
      this.directory.find(person.id, kind, (found, answered) => {
        ready &&= answered
        if (typeof found !== 'string') this.takeUp(found, person)
        done()
      })
    }
    this.accounts.find(person.id, (account) => {
      ready &&= account !== undefined
      done()
    })
  }

  isOnline(player: Player): boolean {
    return this.realm.onlinePlayer(player.id) === player
  }

  eachPlayer(work: (player: Player) => void, players?: Iterable<Player>): void {
    eachPlayer(this.realm, work, players)
  }

  /** Every world in memory, whatever the state of its island: the lobby first, and an island's places together. */
  *places(): Iterable<Place> {
    yield this.lobby
    for (const island of this.loaded.all()) yield* island.places
  }

  /** In any of its worlds. */
  playersIn({ places }: Island): Player[] {
    const bodies = places.flatMap(({ world }) => [...world.bodies()])
    return bodies.flatMap((body) => (body instanceof Body ? body.player : []))
  }

  /** The island that a player's `/island` commands act on: their society's while they stand on it, and otherwise their team's. */
  subjectOf(player: Player): Found {
    return this.homeUnder(player)?.record ?? this.directory.of(player.id, 'player')
  }

  /** The island that the player stands on, if they are on its team. */
  homeUnder(player: Player): Island | undefined {
    const island = this.loaded.of(player.world)
    return island && isOnTeam(island.record, player.id) ? island : undefined
  }

  /** Like `subjectOf`. If there is none to act on, or they lack the permission, they are told. */
  islandFor(player: Player, permission?: Permission): IslandRecord | undefined {
    const own = this.subjectOf(player)
    if (own === 'none') player.say('bad', 'home-no-island', {}, '/island create')
    else if (own === 'unreadable') player.say('bad', 'island-unreadable')
    else if (this.creation.isUnfinished(own)) player.say('hint', 'create-in-progress')
    else if (!permission || this.permits(player, own, permission)) return own
    return undefined
  }

  /** Whether the player has the permission there. If not, they are told. */
  permits(player: Player, record: IslandRecord, permission: Permission): boolean {
    if (can(record, player.id, permission)) return true
    if (record.society?.frozen) player.say('bad', 'society-is-frozen')
    else player.say('bad', 'no-permission', { permission: player.translate(`permission-${permission}`) })
    return false
  }

  /** Everyone on it goes to the lobby, and its team is free at once. An admin can bring it back for a while. */
  remove(record: IslandRecord): void {
    this.directory.update(record, () => ({ status: 'deleted', deletedAt: this.realm.clock.now() }))
  }

  private loadEntity(record: EntityRecord): Entity {
    const { custom } = record.data
    if (typeof custom !== 'string') return this.realm.rules.loadEntity(record)
    const load = this.entityLoaders.get(custom)
    if (!load) throw new Error(`unknown entity ${custom}`)
    return load(record)
  }

  private takeUp(record: IslandRecord, { id, name }: Person): void {
    if (record.status === 'creating') this.creation.enqueue(record)
    const known = id === record.ownerId ? record.ownerName : record.members.find((member) => member.id === id)?.name
    if (known === name) return
    this.directory.update(record, ({ ownerId, members }) =>
      id === ownerId
        ? { ownerName: name }
        : { members: members.map((each) => (each.id === id ? { ...each, name } : each)) },
    )
  }
}

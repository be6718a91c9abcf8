import { Commands, consoleSender } from '../../commands/index.ts'
import type { Messages } from '../../data/index.ts'
import { type IslandTypes, LOBBY_ID, type Progression, type Realm, Skyblock, type Storage } from '../../island/index.ts'
import { Arenas, openMinigames, Pang } from '../../minigames/index.ts'
import { canonicalComponents, type GameHost } from '../../protocol/index.ts'
import {
  behaviourOf,
  type Game,
  GAME_RULES_KEY,
  GameRules,
  itemBehaviourOf,
  MAP_INDEX_KEY,
  MapCounter,
  Maps,
  mobKinds,
  type Player,
  survivalRules,
} from '../../survival/index.ts'
import type { Clock, Ids } from '../../world/index.ts'
import { FileLists, type PlayerLists } from '../lists/index.ts'
import type { Log } from '../log.ts'
import { LISTS_KEY, type Membership, Node, SharedLists } from '../network/index.ts'
import type { Operators } from '../operators.ts'
import type { Settings } from '../settings/index.ts'
import { arenaHost } from './arena-host.ts'
import { Checkpoints } from './checkpoints.ts'
import { DocumentStore } from './documents.ts'
import { gameHost } from './host.ts'
import { Moderation } from './moderation.ts'
import { PlayerSaves } from './player-saves.ts'
import { Post } from './post.ts'
import { Roster } from './roster.ts'
import { findPlayer, operatorList, packControl, type PackManager, playerDirectory, problemsOf } from './services.ts'
import { loneReception, Sessions } from './sessions.ts'
import { Simulation, type SimulationParts } from './simulation.ts'
import { Sprint } from './sprint.ts'
import { Tasks } from './tasks.ts'
import { Timings } from './timings.ts'

/** Everything that the game takes from outside. Tests pass a manual clock, seeded ids and an in-memory database. */
export interface Surroundings {
  readonly settings: Settings
  readonly storage: Storage
  readonly operators: Operators
  /** Without them, bans, the whitelist and mutes are only in memory. */
  readonly lists?: PlayerLists
  readonly packs: PackManager
  readonly messages: Messages
  readonly clock: Clock
  /** Fine, steady milliseconds, for showing what ticks cost. Without it the clock serves. */
  readonly timer?: () => number
  readonly ids: Ids
  readonly log: Log
  readonly newSeed: () => number
  readonly types: IslandTypes
  /** Called at the start and for each `/reload`. Throws a `SettingsError` if a file is wrong. */
  readonly loadProgression: () => Progression
  /** Someone has run `/stop`. */
  readonly stopRequested: () => void
  /** Only in a network. `ended` is called if the others have taken over, and then nothing more can be saved. */
  readonly network?: { readonly membership: Membership; readonly ended: () => void } | undefined
}

export interface RunningGame extends SimulationParts {
  /** What the network calls. */
  readonly host: GameHost
  readonly simulation: Simulation
  readonly node: Node | undefined
  /** Runs a console line in the next tick. */
  runCommand(line: string): void
  /** After the last tick: disconnects everyone and saves everything. */
  shutDown(): Promise<void>
}

/** Wires the game together, without a socket or a timer. */
export async function assembleGame(around: Surroundings): Promise<RunningGame> {
  const { settings, storage, operators, packs, messages, clock, ids, log } = around
  const logFailure = (what: string, err: unknown) => log.error({ err }, `${what}: ${(err as Error).message}`)
  const tasks = new Tasks(logFailure)
  const roster = new Roster()
  const post = new Post(roster)
  const sprint = new Sprint(clock)
  const timings = new Timings(around.timer ?? (() => clock.now()))
  const savesLobby = around.network?.membership.savesLobby ?? true
  const places = () => [...skyblock.places()].filter((place) => savesLobby || place !== skyblock.lobby)
  const checkpoints = new Checkpoints({
    storage,
    tasks,
    clock,
    logFailure,
    settings: settings.saving,
    last: await storage.lastCheckpoint(),
    shared: around.network !== undefined,
    capture: () => ({
      players: saves.capture(roster.all()),
      ...documents.capture(),
      worlds: places().flatMap(({ world }) => world.capture(clock.now()) ?? []),
    }),
  })
  const whenSaved = (then: () => void) => checkpoints.whenSaved(tasks.carry(then))
  const saves: PlayerSaves = new PlayerSaves(clock, whenSaved)
  const markAllUnsaved = () => places().forEach(({ world }) => world.markUnsaved())

  const documents: DocumentStore = new DocumentStore(storage, tasks, logFailure)
  const node =
    around.network && new Node({ ...around, ...around.network, checkpoints, documents, roster, tasks, logFailure })
  const files = around.lists ?? new FileLists({ whitelistOn: settings.server.whiteList, clock })
  const sharing = { documents, files, clock, whenSaved, changed: () => moderation.enforce() }
  const lists = node ? new SharedLists(sharing, await documents.read(LISTS_KEY)) : files
  const moderation: Moderation = new Moderation({
    lists,
    operators,
    settings: settings.server,
    roster,
    post,
    tasks,
    log,
  })
  const gameRules = new GameRules(documents, await documents.read(GAME_RULES_KEY))
  // A reload finishes outside the tick, so the game takes its result up at the start of one.
  let { data } = packs
  let progression = around.loadProgression()
  const game: Game = {
    documents,
    ids,
    messages,
    behaviourOf,
    itemBehaviourOf,
    mobs: mobKinds,
    mobSettings: settings.mobs,
    report: (event) => skyblock.happened.emit(event),
    get customItems() {
      return skyblock.items
    },
    get difficulty() {
      return gameRules.values.difficulty ?? settings.server.difficulty
    },
    itemDespawnTicks: settings.world.itemDespawnTicks,
    maps: new Maps(documents, node?.mapIds ?? new MapCounter(documents, await documents.read(MAP_INDEX_KEY))),
    get data() {
      return data
    },
    get rules() {
      return gameRules.values
    },
  }
  const realm: Realm = {
    game,
    clock,
    storage,
    logFailure,
    whenSaved,
    network: node,
    newSeed: around.newSeed,
    rules: survivalRules(game),
    limits: settings.world,
    settings,
    types: around.types,
    get progression() {
      return progression
    },
    onlinePlayers: () => roster.all(),
    findPlayer: (name, then) => findPlayer(roster, realm, name, then),
    audit: (line) => log.info(line),
    warn: (line) => log.warn(line),
    onlinePlayer: (id) => roster.byId(id),
    whenDone: (work, then) => tasks.whenDone(work, then),
    carry: (then) => tasks.carry(then),
    saveIsland: (record, before) => checkpoints.saveIsland(record, before),
    saveMovement: (row) => checkpoints.saveMovement(row),
    takeVersion: (request) => checkpoints.takeVersion(request),
    replaceWorld: (replacement) => checkpoints.replaceWorld(replacement),
    purgeIsland: (purge) => checkpoints.purgeIsland(purge),
  }
  const unfinished = await storage.islands({ by: 'unfinished' }).catch((error: unknown) => {
    logFailure('Unfinished islands will go on being created when their owners log in', error)
    return { records: [], damaged: [] }
  })
  const arcade: Skyblock['arcade'] = {
    play: (player) => pang.play(player),
    openMenu: (player, back) => openMinigames(player, { pang, arenas }, back),
  }
  const skyblock: Skyblock = new Skyblock(realm, { lobby: await storage.world(LOBBY_ID), unfinished }, arcade)
  const pang: Pang = new Pang({ documents, clock, newSeed: around.newSeed, logFailure, door: skyblock.travel })
  const arenas: Arenas = new Arenas(arenaHost(skyblock))

  const showRights = (player: Player) => {
    player.operatorLevel = operators.levelOf(player.id)
    player.client.showCommands(commands.treeFor(player.operatorLevel))
  }
  const elsewhere = () => node?.presence.all() ?? []
  const commands: Commands = new Commands({
    game,
    skyblock,
    pang,
    arenas,
    gameRules,
    canonicalComponents,
    maxPlayers: settings.server.maxPlayers,
    fillLimit: settings.world.fillLimit,
    players: playerDirectory(roster, realm, settings.server.onlineMode, elsewhere),
    network: node,
    operators: operatorList(operators, () => {
      for (const player of roster.all()) if (player.operatorLevel !== operators.levelOf(player.id)) showRights(player)
    }),
    moderation,
    post,
    packs: packControl(packs, realm, () => (data = packs.data)),
    reloadProgression: () =>
      problemsOf(() => {
        progression = around.loadProgression()
        messages.reload()
        skyblock.reloaded.emit()
      }, log),
    control: {
      stop: around.stopRequested,
      saveAll: (then) => (markAllUnsaved(), whenSaved(then)),
      sprint: (ticks, then) => sprint.start(ticks, then),
      stopSprint: () => sprint.stop(),
      isSprinting: () => sprint.running,
    },
    timings,
    audit: (line) => log.info(line),
  })
  const alone = loneReception(skyblock)
  const sessions = new Sessions({
    reception: () => node?.arrivals ?? alone,
    post,
    realm,
    storage,
    skyblock,
    roster,
    saves,
    documents,
    moderation,
    operators,
    log,
    maxPlayers: settings.server.maxPlayers,
    joined: showRights,
  })
  const parts = {
    peer: node,
    realm,
    skyblock,
    pang,
    arenas,
    roster,
    post,
    moderation,
    sessions,
    commands,
    checkpoints,
    tasks,
    sprint,
    timings,
    log,
  }
  node?.attach(parts)
  const console = consoleSender(messages, (line) => log.info(line))

  return {
    ...parts,
    node,
    simulation: new Simulation(parts),
    host: gameHost(parts, settings.server, () => elsewhere().length),
    runCommand: (line) => tasks.nextTick(() => commands.run(console, line)),
    shutDown() {
      sessions.endAll('kick-server-stopping')
      skyblock.history.versions.serverStopping()
      markAllUnsaved()
      return checkpoints.finish()
    },
  }
}

/**
 * Every setting, once. The `Settings` type, the files written on first start, the variable names and the tables in
 * docs/settings.md all derive from here. After a change, refresh the page: `npm test -- settings-doc -u`.
 */
import {
  address,
  choice,
  decimal,
  even,
  host,
  numberedChoice,
  postgresUrl,
  roleOrNone,
  paths,
  secret,
  serverName,
  text,
  webAddress,
  whole,
  yesOrNo,
  type Kind,
} from './kinds.ts'

export type Value = string | number | boolean | readonly string[]

export interface Declaration<T extends Value = Value> {
  readonly kind: Kind<T>
  readonly fallback: T
  readonly comment: string
  /** The key in the file, where that is not the setting's name in kebab case. */
  readonly key?: string | undefined
}

function setting<T extends Value>(kind: Kind<T>, fallback: NoInfer<T>, comment: string, key?: string): Declaration<T> {
  return { kind, fallback, comment, key }
}

const MIB = 1024 * 1024
const WEEK_IN_MINUTES = 7 * 24 * 60
const INT_MAX = 2 ** 31 - 1

/** `server` is server.properties, with vanilla's keys. Every other group is a section of config.yml. */
export const declarations = {
  server: {
    host: setting(host, '', 'The address to listen on. Empty means all of them.', 'server-ip'),
    port: setting(whole(0, 65535), 25565, 'The port to listen on. 0 picks a free one.', 'server-port'),
    onlineMode: setting(yesOrNo, true, 'Check accounts with Mojang and encrypt. If false, anyone can take any name.'),
    motd: setting(text(512), 'A Wyspa skyblock server', 'The message in the server list.'),
    maxPlayers: setting(whole(0, INT_MAX), 100, 'How many can play at once.'),
    viewDistance: setting(whole(2, 32), 8, 'How far players see, in chunks.'),
    difficulty: setting(
      numberedChoice(['peaceful', 'easy', 'normal', 'hard']),
      'easy',
      'The difficulty of all worlds.',
    ),
    compressionThreshold: setting(
      whole(-1, INT_MAX),
      256,
      'Packets of at least this many bytes are compressed. -1 turns compression off.',
      'network-compression-threshold',
    ),
    whiteList: setting(yesOrNo, false, 'Let in only operators and those in whitelist.json.'),
    enforceWhitelist: setting(
      yesOrNo,
      false,
      'Kick those who are not on the whitelist when it is turned on or changed.',
    ),
    enableRcon: setting(yesOrNo, false, 'Take console commands over RCON. It needs a password.'),
    rconHost: setting(host, '', 'The address that RCON listens on. Empty means the same as server-ip.', 'rcon.ip'),
    rconPort: setting(whole(0, 65535), 25575, 'The port that RCON listens on.', 'rcon.port'),
    rconPassword: setting(secret(1024), '', 'The RCON password. It crosses the network unencrypted.', 'rcon.password'),
  },
  network: {
    sessionServer: setting(webAddress, 'https://sessionserver.mojang.com', 'Where online mode checks accounts.'),
    connections: setting(whole(1, 1_000_000), 2048, 'Connections open at once, of any kind.'),
    connectionsPerAddress: setting(whole(1, 1_000_000), 16, 'Connections open at once from one IP address.'),
    packetsPerSecond: setting(whole(50, 1_000_000), 500, 'Packets a second that one connection may send.'),
    loginSeconds: setting(decimal(0.1, 600), 30, 'Time that a connection has to get into the game.'),
    unsentBytes: setting(
      whole(MIB / 16, 1024 * MIB),
      4 * MIB,
      'Bytes that may wait for a slow client before it is dropped.',
    ),
    velocitySecret: setting(
      secret(1024),
      '',
      "The proxy's forwarding secret. With it, only logins that Velocity has signed are let in.",
    ),
  },
  cluster: {
    database: setting(
      postgresUrl,
      '',
      'The PostgreSQL database of a network of servers. Empty means one server on SQLite.',
    ),
    role: setting(roleOrNone, '', 'What this server is in the network.'),
    publicAddress: setting(address, '', 'Where clients reach this server. Empty means its own address and port.'),
    name: setting(serverName, '', "This server's name in lists and in velocity.toml. Empty means its address."),
    leaseSeconds: setting(
      whole(4, 600),
      10,
      'A server that is silent for this long loses its islands and players. Give every server the same.',
    ),
    hopSeconds: setting(decimal(0, 60), 3, 'The least time between two transfers of one player.'),
    ticketSeconds: setting(decimal(1, 600), 30, 'The time that a transferred client has to arrive.'),
  },
  islands: {
    buildArea: setting(even(16, 256), 128, "The side of a new island's build area, in blocks."),
    createLockMinutes: setting(decimal(0, WEEK_IN_MINUTES), 10, 'How long a request for an island blocks another.'),
    abandonMinutes: setting(decimal(1, WEEK_IN_MINUTES), 60, 'When an island that is still unfinished is given up.'),
    createRetrySeconds: setting(decimal(0.05, 3600), 5, 'The wait before a failed creation is tried again.'),
    createsPerTick: setting(whole(1, 100), 1, 'Islands that are built in one tick.'),
    loadTimeoutSeconds: setting(decimal(1, 3600), 60, 'How long a player waits for an island to load.'),
    unloadMinutes: setting(decimal(0, WEEK_IN_MINUTES), 10, 'How long an island stays loaded with nobody on it.'),
    createsPerDay: setting(whole(1, 1000), 3, 'Islands that one player may create in 24 hours.'),
    catchUpDays: setting(
      decimal(0, 365),
      7,
      'Plants and furnaces make up for this much time away at most. 0 turns that off.',
    ),
    confirmSeconds: setting(decimal(1, 3600), 30, 'The time to confirm deleting, handing over or restoring.'),
    borderSeconds: setting(decimal(1, 3600), 10, 'How long /island border shows the border.'),
    borderFactor: setting(decimal(0.1, 1), 0.9, 'The side of that border, as a share of the build area.'),
    visitCountSeconds: setting(decimal(0, 86_400), 3, 'One visitor is counted at most once in this time.'),
    publicListSize: setting(whole(1, 1000), 100, 'Islands in the list of public ones.'),
  },
  teams: {
    size: setting(whole(1, 100), 4, 'Players on the team of a new island, counting its owner.'),
    invitationMinutes: setting(decimal(0.1, 1440), 3, 'How long an invitation to a team or a society holds.'),
    listLimit: setting(whole(1, 1000), 100, "Names on each of an island's lists: trusted, whitelisted and banned."),
  },
  societies: {
    size: setting(whole(1, 200), 30, 'Members of a society, counting its leader.'),
    retryMinutes: setting(
      decimal(0.01, 1440),
      5,
      "The wait before a failed creation of a society's island is tried again.",
    ),
  },
  history: {
    versions: setting(whole(1, 100), 3, 'Versions of each island that are kept for restoring.'),
    secondVersionMinutes: setting(
      decimal(0.01, 1440),
      5,
      'A version is taken when the owner quits, and again after this long.',
    ),
    keepDeletedDays: setting(decimal(0, 3650), 7, 'How long an admin can bring a deleted island back.'),
  },
  lobby: {
    pvp: setting(choice(['ring', 'everywhere', 'off']), 'ring', 'Where in the lobby players can hit each other.'),
    combatLockSeconds: setting(decimal(0, 3600), 30, 'How long a blow there keeps both players from travelling.'),
    ringRadius: setting(decimal(0, 256), 0, 'The radius of a PvP ring of your own. 0 uses the built-in ring instead.'),
    ringX: setting(whole(-128, 143), 0, 'X of the floor block in the middle of your own ring.'),
    ringY: setting(whole(-64, 319), 64, 'Y of that block. The ring reaches 8 blocks above it.'),
    ringZ: setting(whole(-128, 143), 0, 'Z of that block.'),
  },
  world: {
    randomTickSpeed: setting(
      whole(0, 4096),
      3,
      'Random ticks for each section in a tick, as in vanilla. 0 stops them.',
    ),
    updatesPerTick: setting(whole(1, 1_000_000), 4096, 'Neighbour updates that a world runs in a tick; the rest wait.'),
    scheduledTicksPerTick: setting(
      whole(1, 1_000_000),
      1024,
      'Block and fluid ticks that a world runs in a tick; the rest wait.',
    ),
    entityWorkPerTick: setting(
      whole(1, 100_000_000),
      50_000,
      "Looks at a block or an entity that a world's entities get in a tick. Beyond that they take turns, and slow down.",
    ),
    redstoneWorkPerTick: setting(
      whole(1, 100_000_000),
      50_000,
      "Looks at a block that a world's redstone and machines get in a tick. Beyond that they all slow down together.",
    ),
    maxEntities: setting(whole(1, 100_000), 2048, 'Entities in one world.'),
    itemDespawnTicks: setting(whole(1, INT_MAX), 6000, 'How long a dropped item lasts. 20 ticks are a second.'),
    fillLimit: setting(whole(1, 1_000_000), 32768, 'Blocks that one /fill may cover.'),
  },
  mobs: {
    monsterCap: setting(whole(0, 1000), 70, 'Monsters stop spawning by themselves at this many on an island.'),
    animalCap: setting(whole(0, 1000), 10, 'Animals stop spawning by themselves at this many on an island.'),
    maxMobs: setting(whole(1, 10_000), 256, 'Mobs on one island, counting those from breeding, eggs and spawners.'),
  },
  packs: {
    vanillaJar: setting(
      text(4096),
      '',
      "The official 26.1 server.jar or client.jar, to use its data instead of the built-in copy. The path is from the server's folder.",
    ),
  },
  saving: {
    intervalTicks: setting(whole(1, 20), 20, 'Ticks between checkpoints. 20 ticks are a second.'),
    pauseAfterSeconds: setting(decimal(1, 3600), 10, 'Play pauses when saving has stalled for this long.'),
  },
  backups: {
    everyHours: setting(decimal(0, 8760), 24, 'How often a backup is made while the server runs. 0 turns that off.'),
    keep: setting(whole(1, 1000), 7, 'Scheduled backups that are kept; the oldest go.'),
    folder: setting(text(4096), 'backups', "Where backups go. The path is from the server's folder."),
  },
  web: {
    enabled: setting(yesOrNo, false, 'Serve the web page, its JSON API, /healthz and /metrics.'),
    host: setting(host, '127.0.0.1', 'The address that the web page listens on. Empty means all of them.'),
    port: setting(whole(0, 65535), 8080, 'The port of the web page. 0 picks a free one.'),
  },
  modules: {
    load: setting(paths(100), [], "JavaScript modules to run, in order. The paths are from the server's folder."),
  },
} satisfies Record<string, Record<string, Declaration>>

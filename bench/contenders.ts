/** All that differs between the two servers' runs. */
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { GAME_VERSION } from '../data/index.ts'
import { type Bot, Dialect, VIEW_DISTANCE } from './bot.ts'
import type { Launch } from './server.ts'

const PEER = { name: 'flying-squid', release: '1.12.0', game: '1.21.4' }
/** The peer sends this many chunks, and the rest only once the client has moved. */
const PEER_FIRST_CHUNKS = 36

/** Relative to this file as built, in dist/bench. */
const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

/** Each in a place of their own, or all in one. */
export type Spread = 'apart' | 'together'

export interface Contender {
  readonly name: string
  readonly dialect: Dialect
  readonly savesPlayers: boolean
  /** A slower run fails. A peer that falls behind only looks cheaper, so its rate is just reported. */
  readonly minTickRate: number
  launch(dir: string, players: number): Launch
  /** Resolves when the bot is in its place and holds every chunk of it. */
  arrive(bot: Bot, returning: boolean): Promise<void>
  /** The tick count in the fields of an `update_time`. */
  ticksIn(fields: Buffer): number
}

export function wyspa(spread: Spread = 'apart'): Contender {
  async function enter(bot: Bot, worlds: number) {
    await bot.until(() => bot.worlds === worlds && bot.chunks === (2 * VIEW_DISTANCE + 1) ** 2)
    bot.send('player_loaded')
  }
  return {
    name: 'Wyspa',
    dialect: new Dialect(GAME_VERSION),
    savesPlayers: true,
    minTickRate: 19.5,
    launch: (dir, players) => ({
      args: [pathOf('../server/main.js'), 'start', '--host', '127.0.0.1', '--port', '0', '--offline', '--dir', dir],
      env: { WYSPA_VIEW_DISTANCE: String(VIEW_DISTANCE), WYSPA_MAX_PLAYERS: String(players) },
    }),
    async arrive(bot, returning) {
      await enter(bot, 1)
      if (returning || spread === 'together') return
      bot.command('island create')
      await bot.until(() => bot.chat.includes('Your island is ready'))
      bot.command('island')
      await enter(bot, 2)
    },
    ticksIn: (fields) => Number(fields.readBigInt64BE(0)),
  }
}

/** Installs it first if need be. */
export function peer(spread: Spread = 'apart'): Contender {
  const folder = pathOf('../../bench/.peer')
  const marker = join(folder, `installed-${PEER.release}`)
  if (!existsSync(marker)) {
    console.error(`Installing ${PEER.name} ${PEER.release} into ${folder}`)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { [PEER.name]: PEER.release } }))
    const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
    execFileSync('npm', ['install', ...flags], { cwd: folder, stdio: ['ignore', 2, 2], timeout: 600_000 })
    writeFileSync(marker, '')
  }
  const blocksApart = spread === 'apart' ? 2048 : 0
  return {
    name: `${PEER.name} ${PEER.release}`,
    dialect: new Dialect(PEER.game),
    savesPlayers: false,
    minTickRate: 0,
    launch: (_, players) => ({
      args: [
        '--no-warnings',
        pathOf('peer-main.js'),
        folder,
        PEER.game,
        ...[VIEW_DISTANCE, players, blocksApart].map(String),
      ],
    }),
    async arrive(bot) {
      await bot.until(() => bot.chunks >= PEER_FIRST_CHUNKS && bot.teleports > 0)
      bot.send('flying', (w) => w.u8(1))
      await bot.until(() => bot.chunks >= (2 * VIEW_DISTANCE) ** 2)
    },
    ticksIn: (fields) => Number(fields.readBigInt64BE(8)),
  }
}

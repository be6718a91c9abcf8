import type { Messages } from '../data/index.ts'
import { listen, type ListenOptions } from '../protocol/index.ts'
import { StorageError } from '../storage/index.ts'
import { Extensions } from './api/extensions.ts'
import type { Wyspa } from './api/types.ts'
import type { Attach, Attachment } from './attachment.ts'
import { attachBackups } from './backups/index.ts'
import { type Database, openDatabase } from './database.ts'
import { assembleGame, type RunningGame } from './game/assemble.ts'
import { FileLists } from './lists/index.ts'
import type { Log } from './log.ts'
import { Operators } from './operators.ts'
import { attachRcon } from './rcon/index.ts'
import type { Settings } from './settings/index.ts'
import { surroundingsOf } from './surroundings.ts'
import { startTickLoop } from './tick-loop.ts'
import { attachWeb } from './web/index.ts'

export interface ServerOptions {
  readonly settings: Settings
  readonly log: Log
  /** Where each connection's packets are written, if anywhere. */
  readonly recordDir?: string | undefined
  /** From `openDatabase`, if the caller has opened it already. The server closes it. */
  readonly database?: Database
}

export interface RunningServer {
  readonly address: { readonly host: string; readonly port: number }
  /** Undefined for what is turned off. */
  readonly rconPort: number | undefined
  readonly webPort: number | undefined
  /** The public API, as the program that started the server gets it. */
  readonly api: Wyspa
  /** Runs a console line in the next tick. Replies go to the log. */
  runCommand(line: string): void
  /** Disconnects everyone, saves and closes. Calling it again does nothing more. */
  stop(): Promise<void>
  /** Settles when the server has stopped, by whatever route; rejects if the last save failed. */
  readonly stopped: Promise<void>
}

export function listenOptions({ settings, log, recordDir }: ServerOptions, messages: Messages): ListenOptions {
  const { host, port, onlineMode, compressionThreshold, viewDistance, maxPlayers } = settings.server
  const { sessionServer, velocitySecret, ...limits } = settings.network
  const shown = { viewDistance, maxPlayers }
  return {
    host,
    port,
    onlineMode,
    sessionServer,
    compressionThreshold,
    ...shown,
    ...(velocitySecret && { velocitySecret }),
    limits,
    recordDir,
    messages,
    log,
  }
}

function abandon({ sessions }: RunningGame): Promise<never> {
  sessions.endAll('kick-lease-lost')
  const cause = 'This server was silent for longer than its lease, and the others have taken over its islands.'
  return Promise.reject(new StorageError(`${cause} It stops without saving; start it again.`))
}

/** Opens the database, listens and starts ticking. Rejects, with nothing left open, if any of that fails. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, log } = options
  const database = options.database ?? (await openDatabase(settings))
  const { storage } = database
  const attached: Attachment[] = []
  const detach = () => Promise.all(attached.splice(0).map((each) => each.close()))
  try {
    const operators = Operators.load(settings.dir)
    const lists = new FileLists({ dir: settings.dir, whitelistOn: settings.server.whiteList, clock: { now: Date.now } })
    let requestStop = () => {}
    const stopRequested = new Promise<void>((done) => (requestStop = done))
    const around = await surroundingsOf(settings, log)
    const { messages } = around
    let ousted = false
    const membership = await database.enter()
    const network = membership && { membership, ended: () => ((ousted = true), requestStop()) }
    const game = await assembleGame({ ...around, storage, operators, lists, network, stopRequested: requestStop })
    const attach = async (start: Attach) => {
      const attachment = await start({ settings, log, messages, storage, game })
      if (attachment) attached.push(attachment)
      return attachment?.port
    }
    const rconPort = await attach(attachRcon)
    const webPort = await attach(attachWeb)
    await attach(attachBackups)
    const listener = await listen(listenOptions(options, messages), game.host)
    game.node?.open(listener.port)
    const stopTicking = startTickLoop(
      (hasTime) => game.simulation.tick(hasTime),
      (ms) => log.warn(`Can't keep up: skipping ${Math.round(ms)} ms of ticks`),
    )

    const stopped = stopRequested.then(async () => {
      log.info('Stopping the server')
      stopTicking()
      const saving = ousted ? abandon(game) : game.shutDown()
      try {
        await Promise.all([saving, listener.close(), detach(), extensions.close(saving)])
        log.info('Everything is saved')
      } finally {
        await database.close()
      }
    })
    const address = { host: settings.server.host, port: listener.port }
    const stop = (): Promise<void> => (requestStop(), stopped)
    const extensions: Extensions = new Extensions({ settings, log, messages, storage, game }, { address, stop })
    await extensions.loadModules()
    return {
      address,
      api: extensions.api,
      rconPort,
      webPort,
      runCommand: (line) => game.runCommand(line),
      stop,
      stopped,
    }
  } catch (error) {
    await detach()
    await database.close()
    throw error
  }
}

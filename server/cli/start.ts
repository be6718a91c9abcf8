import { closeSync } from 'node:fs'
import { isatty } from 'node:tty'
import { blamedOnModule } from '../api/blame.ts'
import { readConsole } from '../console.ts'
import { openDatabase } from '../database.ts'
import { createLog, logReady, type Log } from '../log.ts'
import { loadSettings, type SettingsFlags } from '../settings/index.ts'
import { explainFailure, hostAndPort } from './failures.ts'
import { typedPath } from './typed-path.ts'

export interface StartFlags extends SettingsFlags {
  dir?: string
  record?: string
}

const LOG_FLUSH_MS = 1000

/** Runs the server, then ends the process: with 0 if it stopped with everything saved, otherwise with 1. */
export async function runStart(flags: StartFlags): Promise<void> {
  const log = createLog()
  closeLostTerminalsOnExit()
  // After an escaped exception the game may be half way through a change, so the last checkpoint is the one to keep.
  process.on('uncaughtException', (err) => {
    if (blamedOnModule(err)) return
    log.fatal({ err }, 'The server crashed. It will start again from its last checkpoint.')
    process.exit(1)
  })
  try {
    await serve(flags, log)
    exit(0)
  } catch (err) {
    const lines = explainFailure(err)
    if (lines) for (const line of lines) log.error(line)
    else log.fatal({ err }, 'The server failed.')
    exit(1)
  }
}

async function serve({ dir, record, ...flags }: StartFlags, log: Log): Promise<void> {
  const signalled = firstSignal()
  const { settings, warnings } = loadSettings({ dir: dir ? typedPath(dir) : 'run', flags, env: process.env })
  for (const warning of warnings) log.warn(warning)

  // The game takes a while to load, so it comes after the signal handlers and the settings' verdict. The
  // database opens meanwhile, on its own thread.
  const [database, { startServer }, { GAME_VERSION }] = await Promise.all([
    openDatabase(settings),
    import('../start.ts'),
    import('../../data/index.ts'),
  ])
  const server = await startServer({ settings, log, database, recordDir: record ? typedPath(record) : undefined })

  const { host, port } = server.address
  log.info(`Listening on ${hostAndPort(host, port)}. Settings and saves are in ${settings.dir}`)
  log.info(`Pick Minecraft Java Edition ${GAME_VERSION} in the launcher to join.`)
  if (!settings.server.onlineMode) {
    log.warn("Offline mode: accounts are not checked, so anyone can take any name, an operator's too.")
  }
  logReady(log, process.uptime())
  readConsole(process.stdin, log, (line) => server.runCommand(line))

  const signal = await Promise.race([signalled, server.stopped])
  if (!signal) return
  log.info(`Got ${signal}.`)
  await Promise.all([server.stop(), server.stopped])
}

/** The handlers stay, because Ctrl+C under npm arrives twice and the second must not cut the save short. */
function firstSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => resolve(signal))
  })
}

/** Node restores a terminal's modes as it exits, and aborts if the terminal has hung up, unless it is closed first. */
function closeLostTerminalsOnExit(): void {
  const terminals = [0, 1, 2].filter((fd) => isatty(fd))
  process.on('exit', () => {
    for (const fd of terminals) if (!isatty(fd)) closeSync(fd)
  })
}

/** Lets a slow reader catch up with the log first. */
function exit(code: number): void {
  const end = (): never => process.exit(code)
  if (process.stdout.writableLength === 0) end()
  process.stdout.write('', end)
  setTimeout(end, LOG_FLUSH_MS)
}

/** What `import 'wyspa'` gives. types.ts is the whole of it, and handle.ts does the work. */
import { pino } from 'pino'
import { explainFailure } from '../cli/failures.ts'
import { createLog, type Log } from '../log.ts'
import { loadSettings } from '../settings/index.ts'
import { startServer as start } from '../start.ts'
import type { Server, StartOptions } from './types.ts'

export type * from './types.ts'

/**
 * Resolves once players can join and the modules have loaded. It takes over neither signals nor standard input. A bad
 * setting, a busy port or a folder in use rejects with a message that names the cause, and leaves nothing open.
 */
export async function startServer(options: StartOptions = {}): Promise<Server> {
  const { dir = 'run', host, port, offline } = options
  const log = options.log ? logTo(options.log) : createLog()
  try {
    const { settings, warnings } = loadSettings({ dir, flags: { host, port, offline }, env: process.env })
    for (const warning of warnings) log.warn(warning)
    const { api, webPort, stopped } = await start({ settings, log })
    return { ...api, webPort, stopped }
  } catch (error) {
    const lines = explainFailure(error)
    throw lines ? new Error(lines.join('\n'), { cause: error }) : error
  }
}

function logTo(take: NonNullable<StartOptions['log']>): Log {
  const write = (line: string) => {
    const { level, msg } = JSON.parse(line) as { level: number; msg: string }
    try {
      take({ level: level >= 50 ? 'error' : level >= 40 ? 'warn' : 'info', message: msg })
    } catch {
      // The game logs in the middle of its work, and there is nowhere left to report it.
    }
  }
  return pino({}, { write })
}

import { createRequire } from 'node:module'
import { pino, type Logger } from 'pino'
import type * as Pretty from 'pino-pretty'

export type Log = Logger

/** What the log needs of standard output. */
export interface LogOutput {
  readonly isTTY?: boolean
  readonly writableLength: number
  write(text: string): unknown
  on(event: 'error', listener: () => void): unknown
}

/** Lines are dropped while this much waits for a reader that has stopped reading. */
const MAX_UNREAD_BYTES = 1024 * 1024

/** What JSON leaves raw although a terminal or log viewer acts on it: C1 controls, line separators, direction overrides. */
const RAW_CONTROLS = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g

const READY = /^\{"level":30,"time":\d+,"ready":true,"msg":(".*")\}\n$/

/**
 * Readable lines on a terminal, JSON lines otherwise. Each line is handed to the output at once, on this thread.
 * Logging never throws: once the output is closed, lines are lost and the server runs on.
 */
export function createLog(output: LogOutput = process.stdout): Log {
  const format = output.isTTY ? terminalFormat() : jsonFormat
  output.on('error', () => {})
  const write = (json: string): void => {
    if (output.writableLength > MAX_UNREAD_BYTES) return
    const line = format(json.replace(RAW_CONTROLS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`))
    try {
      output.write(line)
    } catch {
      // There is nowhere left to report it.
    }
  }
  return pino({ base: null }, { write })
}

/** The line that hosting panels wait for. No JSON can hold its bare quotes, so it alone is always plain text. */
export function logReady(log: Log, seconds: number): void {
  log.info({ ready: true }, `Done (${seconds.toFixed(1)}s)! For help, type "help"`)
}

function jsonFormat(json: string): string {
  const ready = READY.exec(json)?.[1]
  return ready ? `${JSON.parse(ready) as string}\n` : json
}

function terminalFormat(): (json: string) => string {
  const { prettyFactory } = createRequire(import.meta.url)('pino-pretty') as typeof Pretty
  const pretty = prettyFactory({ translateTime: 'SYS:HH:MM:ss', ignore: 'ready' })
  return (json) => {
    // Escapes for control characters stay spelled out, and what follows a line break is marked as a continuation.
    const harmless = json.replace(/\\(.)/g, (escape, letter: string) =>
      'bfru'.includes(letter) ? `\\${escape}` : escape,
    )
    return pretty(harmless).replace(/\n(?!$)/g, '\n  | ')
  }
}

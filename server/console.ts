import type { Readable } from 'node:stream'
import type { Log } from './log.ts'

/** In characters; the longest command that the game allows. */
export const MAX_LINE_LENGTH = 32_767

/**
 * Passes each line of `input` to `run`, trimmed and without a leading slash. Blank lines are skipped, and an overlong
 * one is dropped whole. Neither the input's end or failure nor a command that throws stops the server.
 */
export function readConsole(input: Readable, log: Log, run: (line: string) => void): void {
  /** Undefined while the rest of an overlong line is being skipped. */
  let pending: string | undefined = ''

  const append = (text: string): void => {
    if (pending === undefined) return
    pending = pending.length + text.length > MAX_LINE_LENGTH ? undefined : pending + text
    if (pending === undefined) log.warn(`Ignored a console line of more than ${MAX_LINE_LENGTH} characters.`)
  }
  const finish = (): void => {
    const line = pending?.trim().replace(/^\//, '')
    pending = ''
    try {
      if (line) run(line)
    } catch (err) {
      log.error({ err }, 'A console command failed.')
    }
  }

  input.setEncoding('utf8')
  input.on('data', (text: string) => {
    text.split(/[\r\n]/).forEach((part, index) => {
      if (index > 0) finish()
      append(part)
    })
  })
  input.on('end', finish)
  input.on('error', (error) =>
    log.warn(`The console cannot be read, so commands must come from the game: ${error.message}`),
  )
}

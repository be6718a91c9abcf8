/** What the commands for pack authors share. */
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { builtinPack, openPack, wyspaPack, type Loaded, type PackSource } from '../../recipes/index.ts'
import { loadSendable } from '../packs/index.ts'
import { explainFailure } from './failures.ts'
import { typedPath } from './typed-path.ts'

/** Something wrong with what was typed. */
export class UsageError extends Error {}

/** The built-in packs and then these, as a server with the default settings would load them. */
export async function loadTyped(typed: readonly string[], { shadowing = false } = {}): Promise<Loaded> {
  const packs: PackSource[] = [builtinPack(), wyspaPack()]
  for (const each of typed) {
    const path = typedPath(each)
    if (each === '' || !existsSync(path)) throw new UsageError(`There is no pack at ${each === '' ? '""' : path}`)
    const taken = packs.some(({ name }) => name === basename(path))
    packs.push(await openPack(path, taken ? path : basename(path)))
  }
  return loadSendable(packs, { shadowing })
}

/** One line, in which a pack's text cannot steer the terminal. */
export const printable = (line: string): string =>
  line.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** Exits with 1 unless the command gives true. A mistake of the user's is one line on standard error. */
export async function runTool(command: () => Promise<boolean>): Promise<void> {
  // A reader such as `head` may stop early.
  process.stdout.on('error', () => {})
  try {
    process.exitCode = (await command()) ? 0 : 1
  } catch (error) {
    const lines = error instanceof UsageError ? [error.message] : explainFailure(error)
    if (!lines) throw error
    for (const line of lines) console.error(printable(line))
    process.exitCode = 1
  }
}

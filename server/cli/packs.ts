/** What the commands for pack authors share. */
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { builtinPack, openPack, wyspaPack, type Loaded, type LoadedPack, type PackSource } from '../../recipes/index.ts'
import { loadSendable } from '../packs/index.ts'
import { explainFailure } from './failures.ts'
import { typedPath } from './typed-path.ts'

/** Something wrong with what was typed. */
export class UsageError extends Error {}

/** The `wyspa` pack, which lies between the game's own and the others, is kept out of `packs` and `problems`. */
export interface Typed extends Loaded {
  readonly wyspa: LoadedPack
}

/** `first`, which begins with the game's own pack, and then the typed ones, as a server with the default settings would load them. */
export async function loadTyped(
  typed: readonly string[],
  { shadowing = false, first = [builtinPack()] }: { shadowing?: boolean; first?: readonly PackSource[] } = {},
): Promise<Typed> {
  const sources = [...first]
  for (const each of typed) {
    const path = typedPath(each)
    if (each === '' || !existsSync(path)) throw new UsageError(`There is no pack at ${each === '' ? '""' : path}`)
    const taken = sources.some(({ name }) => name === basename(path))
    sources.push(await openPack(path, taken ? path : basename(path)))
  }
  const loaded = await loadSendable(sources.toSpliced(1, 0, wyspaPack()), { shadowing })
  const packs = loaded.packs.toSpliced(1, 1)
  return { data: loaded.data, packs, problems: packs.flatMap(({ problems }) => problems), wyspa: loaded.packs[1]! }
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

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

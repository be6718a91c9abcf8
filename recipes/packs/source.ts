import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { MAX_ENTRIES, MAX_FILE_BYTES, MAX_FOLDER_DEPTH } from './limits.ts'
import { decode } from './text.ts'

/** Node takes a third longer over a small file when the encoding is given as a bare string. */
const AS_TEXT = { encoding: 'utf8' } as const

/** The files of one data pack. Either method may throw; the loader turns that into a problem. */
export interface PackSource {
  /** What problems call the pack. */
  readonly name: string
  /** Set for a pack that tests have validated. It is taken to be of 26.1, and its loot is parsed on first use. */
  readonly verified?: boolean
  /** Set for the packs under an operator's, whose tags no filter may hide. */
  readonly builtin?: boolean
  /** Every file, from the pack's root, with `/` between folders. */
  paths(): Iterable<string>
  /** A file's text, which must be refused above 1 MiB. `warn` is told if its encoding had to be guessed. */
  read(path: string, warn?: (cause: string) => void): string
}

/** A pack in a folder. Hidden files are left out, and symbolic links inside it are refused, as they are in vanilla. */
export function folderPack(root: string, { verified = false } = {}): PackSource {
  const irregular = new Set<string>()
  return {
    name: basename(resolve(root)),
    verified,
    paths() {
      const paths: string[] = []
      let entries = 0
      const visit = (folder: string, depth: number): void => {
        if (depth > MAX_FOLDER_DEPTH) throw new Error(`${folder} is more than ${MAX_FOLDER_DEPTH} folders deep`)
        for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
          if (++entries > MAX_ENTRIES) throw new Error(`more than ${MAX_ENTRIES} files and folders`)
          if (entry.name.startsWith('.')) continue
          const path = folder + entry.name
          if (entry.isDirectory()) visit(`${path}/`, depth + 1)
          else paths.push(path)
          if (!entry.isDirectory() && !entry.isFile()) irregular.add(path)
        }
      }
      irregular.clear()
      visit('', 0)
      return paths
    },
    read(path, warn) {
      if (irregular.has(path)) throw new Error('a link or device, not an ordinary file')
      const file = `${root}/${path}`
      if (verified) return readFileSync(file, AS_TEXT)
      if (statSync(file).size > MAX_FILE_BYTES) throw new Error(`larger than ${MAX_FILE_BYTES} bytes`)
      return decode(readFileSync(file), warn)
    },
  }
}

import { stat } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { MAX_FILE_BYTES } from './limits.ts'
import { folderPack, type PackSource } from './source.ts'
import { decode } from './text.ts'
import { readZip, type Zip } from './zip.ts'

const MAX_WRAPPERS = 3
const MAX_PACKS_NAMED = 5

/** What macOS and Windows leave in folders and zips. */
const LITTER = /(^|\/)(\.|__MACOSX\/|(thumbs\.db|desktop\.ini)$)/i

/**
 * The pack in a folder or a zip, even if folders are wrapped round it. Never rejects: whatever is wrong with the pack
 * becomes a problem when it is loaded.
 */
export async function openPack(path: string, name = basename(resolve(path))): Promise<PackSource> {
  try {
    const source = (await stat(path)).isDirectory() ? folderPack(path) : zipPack(await readZip(path))
    return unwrapped(source, name)
  } catch (error) {
    const fail = (): never => {
      throw error
    }
    return { name, paths: fail, read: fail }
  }
}

type Files = Omit<PackSource, 'name'>

export const zipPack = (zip: Zip): Files => ({
  paths: () => zip.paths,
  read: (path, warn) => decode(zip.bytes(path, MAX_FILE_BYTES), warn),
})

function unwrapped(files: Files, name: string): PackSource {
  const all = [...files.paths()].filter((path) => !LITTER.test(path))
  const root = rootOf(all)
  const paths = all.filter((path) => path.startsWith(root)).map((path) => path.slice(root.length))
  return { name, paths: () => paths, read: (path, warn) => files.read(root + path, warn) }
}

/** The outermost folder with a pack.mcmeta, or failing that with a `data` folder. Empty, or ends in `/`. */
function rootOf(paths: readonly string[]): string {
  for (const mark of ['pack\\.mcmeta$', 'data/[^/]+/']) {
    for (let depth = 0; depth <= MAX_WRAPPERS; depth++) {
      const marked = new RegExp(`^((?:[^/]+/){${depth}})${mark}`, 'i')
      const roots = [...new Set(paths.flatMap((path) => marked.exec(path)?.[1] ?? []))]
      if (roots.length > 1) throw severalPacks(roots)
      if (roots.length === 1) return roots[0]!
    }
  }
  const zips = paths.filter((path) => /\.zip$/i.test(path))
  if (zips.length > 0) throw severalPacks(zips)
  return ''
}

function severalPacks(names: readonly string[]): Error {
  const named = names.toSorted().slice(0, MAX_PACKS_NAMED).join(', ')
  return new Error(`it holds other packs (${named}${names.length > MAX_PACKS_NAMED ? ', …' : ''}); take them out of it`)
}

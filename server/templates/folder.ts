import { existsSync, readdirSync } from 'node:fs'
import { extname, join } from 'node:path'
import { fileError } from '../settings/files.ts'

const MAX_ID = 32
/** The last two are taken so that their reader can say what to do with them. */
const BUILD = /^\.(nbt|schem|json|schematic|litematic)$/i
const SIDE_FILE = /^\.ya?ml$/i
/** What operating systems and editors leave about, and notes. */
const LITTER = /^[.~]|~$|^(__MACOSX|Thumbs\.db|desktop\.ini)$|\.(md|bak)$|^[^.]*\.txt$/i

/** The paths of one template's files. At least one of the two is there. */
export interface TemplateFiles {
  readonly id: string
  /** The file's name as the operator wrote it, without its ending. */
  readonly name: string
  readonly build?: string
  readonly sideFile?: string
}

/** What a player can type as one word: `Wyspa Żółwia` gives `wyspa_zolwia`. */
function idOf(name: string): string {
  const latin = name.toLowerCase().replaceAll('ł', 'l').normalize('NFKD').replace(/\p{M}/gu, '')
  return latin.replace(/[^a-z0-9-]+/g, '_').replace(/^_|_$/g, '')
}

function entriesOf(folder: string, warn: (line: string) => void): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder).sort() : []
  } catch (error) {
    warn(fileError(`read ${folder}`, error).message)
    return []
  }
}

/** By id, in alphabetical order. Each file that is passed over gets a line. */
export function findTemplates(folder: string, warn: (line: string) => void): TemplateFiles[] {
  const found = new Map<string, TemplateFiles>()
  for (const entry of entriesOf(folder, warn).filter((name) => !LITTER.test(name))) {
    const [path, ending] = [join(folder, entry), extname(entry.trim())]
    const part = BUILD.test(ending) ? 'build' : SIDE_FILE.test(ending) ? 'sideFile' : undefined
    const name = entry
      .trim()
      .slice(0, -ending.length)
      .replace(/\.(nbt|schem|json)$/i, '')
      .normalize()
      .trim()
    const id = idOf(name)
    const files = found.get(id) ?? { id, name }
    if (!part) warn(`${path} is left out: a template is a .nbt, .schem or .json file, and its side file ends in .yml`)
    else if (!id || id.length > MAX_ID)
      warn(`${path} is left out: its name needs 1 to ${MAX_ID} Latin letters or digits`)
    else if (files[part]) warn(`${path} is left out: ${files[part]} already has the id ${id}`)
    else found.set(id, { ...files, [part]: path, name: part === 'build' ? name : files.name })
  }
  return [...found.values()].sort((a, b) => (a.id < b.id ? -1 : 1))
}

/** The packs that go under all others: the one that the build wrote, or the game's own from its jar, and then skyblock's. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { BUILTIN_PACK_DIR, GAME_VERSION, PROTOCOL_VERSION, WYSPA_PACK_DIR } from '../../data/index.ts'
import { placeOf } from './layout.ts'
import { MAX_ZIP_BYTES } from './limits.ts'
import { zipPack } from './open.ts'
import { folderPack, type PackSource } from './source.ts'
import { readZip, zipOf, type Zip } from './zip.ts'

export const REBUILD = 'run "npm run build"'

const GAME_DATA = 'data/minecraft/'
const INNER_JARS = 'META-INF/versions.list'

/** The pack that the build wrote, to go first in a list of packs. Throws if there is none. */
export function builtinPack(folder = BUILTIN_PACK_DIR): PackSource {
  if (!existsSync(join(folder, 'pack.mcmeta'))) {
    throw new Error(`The built-in data pack is missing from ${folder}: ${REBUILD}`)
  }
  return { ...folderPack(folder, { verified: true }), name: 'vanilla', builtin: true }
}

/** Skyblock's own recipes, to go second. */
export const wyspaPack = (): PackSource => ({ ...folderPack(WYSPA_PACK_DIR, { verified: true }), builtin: true })

const textsOf = (pack: Omit<PackSource, 'name'>, wanted: (path: string) => boolean) =>
  [...pack.paths()].filter(wanted).map((path) => [path, pack.read(path)] as const)

function holding(texts: Iterable<readonly [string, string]>): Pick<PackSource, 'paths' | 'read'> {
  const files = new Map(texts)
  return { paths: () => files.keys(), read: (path) => files.get(path)! }
}

/** Reads the whole pack now, and never again. */
export const inMemory = (pack: PackSource): PackSource => ({ ...pack, ...holding(textsOf(pack, () => true)) })

/** Reads each file when it is first asked for, and never again. */
export function readOnce(pack: PackSource): PackSource {
  const texts = new Map([...pack.paths()].map((path): [string, string | undefined] => [path, undefined]))
  const read = (path: string) => texts.get(path) ?? texts.set(path, pack.read(path)).get(path)!
  return { ...pack, paths: () => texts.keys(), read }
}

/** The built-in pack less the game's recipes and advancements. Clients can't join without its tags. */
export function withoutRecipes(pack: PackSource): PackSource {
  const kept = [...pack.paths()].filter((path) => !/^data\/minecraft\/(recipe|advancement)\//.test(path))
  return { ...pack, paths: () => kept }
}

const versionSchema = z.object({ id: z.string(), protocol_version: z.number() })

/**
 * The built-in pack with its `minecraft` namespace replaced by that of an official `server.jar` or `client.jar`, held in
 * memory. Rejects, saying why, if the file is not such a jar of our game version.
 */
export async function jarPack(file: string, builtin = builtinPack()): Promise<PackSource> {
  const jar = zipPack(await innerJar(await readZip(file)))
  const paths = [...jar.paths()]
  if (!paths.includes('version.json')) throw new Error("it has no version.json, so it is not one of the game's jars")
  const version = versionSchema.safeParse(JSON.parse(jar.read('version.json'))).data
  if (version?.protocol_version !== PROTOCOL_VERSION) {
    throw new Error(`it is of ${version ? `Minecraft ${version.id}` : 'an unknown version'}, not ${GAME_VERSION}`)
  }
  const official = textsOf(jar, (path) => path.startsWith(GAME_DATA) && placeOf(path)?.supported === true)
  if (official.length === 0) throw new Error(`it has no recipes or tags under ${GAME_DATA}`)
  const ours = textsOf(builtin, (path) => !path.startsWith(GAME_DATA))
  return { name: builtin.name, builtin: true, ...holding([...official, ...ours]) }
}

/** `server.jar` is a launcher. Each line of its list is a hash, a version and the path of the real jar. */
async function innerJar(jar: Zip): Promise<Zip> {
  if (!jar.paths.includes(INNER_JARS)) return jar
  const [line = ''] = zipPack(jar).read(INNER_JARS).split('\n')
  const path = `META-INF/versions/${line.trim().split('\t')[2]}`
  if (!jar.paths.includes(path)) throw new Error(`${INNER_JARS} names no jar that it holds`)
  return zipOf(jar.bytes(path, MAX_ZIP_BYTES))
}

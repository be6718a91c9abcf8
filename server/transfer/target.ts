import { join } from 'node:path'
import { z } from 'zod'
import type { IslandQuery, IslandRecord, Person, Storage } from '../../island/index.ts'
import { offlineUuid, VALID_NAME } from '../../protocol/index.ts'
import { ListFile, textField, uuidField } from '../lists/list-file.ts'
import { quoted } from '../settings/errors.ts'
import type { Settings } from '../settings/index.ts'

/** Something that the operator can mend. The message is one line. */
export class TransferError extends Error {}
export class UnknownPlayer extends TransferError {}

/** An island, or someone who has none. */
export type Target = { readonly record: IslandRecord; readonly person?: Person } | { record?: never; person: Person }

const SOCIETY = /^society:/i

/** Vanilla and Paper note there everyone who came lately. */
function cachedPerson(dir: string, name: string): Person | undefined {
  const schema = z.object({ uuid: uuidField, name: textField }).transform(({ uuid: id, name }) => ({ id, name }))
  const format = { needs: '"uuid" and "name"', schema, keyOf: (each: Person) => each.name.toLowerCase() }
  return new ListFile(join(dir, 'usercache.json'), format).rows.get(name.toLowerCase())?.value
}

async function personNamed(storage: Storage, { dir, server }: Settings, name: string, uuid?: string): Promise<Person> {
  if (!VALID_NAME.test(name)) throw new TransferError(`${quoted(name)} is not a player's name.`)
  if (uuid !== undefined) {
    const id = uuidField.safeParse(uuid).data
    if (!id) throw new TransferError(`--uuid is ${quoted(uuid)}, but it must be a player's UUID.`)
    return { id, name }
  }
  const offline = server.onlineMode ? undefined : { id: offlineUuid(name), name }
  const known = (await storage.playerNamed(name)) ?? offline ?? cachedPerson(dir, name)
  if (known) return { id: known.id, name: known.name }
  throw new UnknownPlayer(
    `No player named ${name} has played here. Give their --uuid, copy your old server's usercache.json to ${dir}, or add --offline if this server runs so.`,
  )
}

/** `typed` is a player, `society:<name>` or an island's id. */
export async function findTarget(storage: Storage, settings: Settings, typed: string, uuid?: string): Promise<Target> {
  const find = async (query: IslandQuery) => {
    const { records, damaged } = await storage.islands(query)
    if (damaged[0]) throw new TransferError(`Island ${damaged[0].id} cannot be read: ${damaged[0].problem}`)
    return records[0]
  }
  const id = uuidField.safeParse(typed).data
  if (id || SOCIETY.test(typed)) {
    const name = typed.replace(SOCIETY, '').replaceAll('+', ' ')
    const record = await find(id ? { by: 'ids', ids: [id] } : { by: 'societyName', name })
    if (!record) throw new TransferError(`There is no ${id ? 'island with the id' : 'society named'} ${quoted(name)}.`)
    return { record }
  }
  const person = await personNamed(storage, settings, typed.trim(), uuid)
  const record = await find({ by: 'member', playerId: person.id, kind: 'player' })
  return record ? { record, person } : { person }
}

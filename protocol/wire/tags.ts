import { fullId, registryEntries, registryId } from '../../data/index.ts'
import type { Tags } from '../options.ts'
import { MAX_PACKET_BYTES } from './frames.ts'
import { IDENTIFIER, Writer } from './writer.ts'

/**
 * The fields of the tags packet, which are the same in both states. Leaves out what a client would refuse: registries
 * and members that it does not have, and malformed names. Yields after each tag, and gives up once no packet can hold them.
 */
export function* encodeTags(tags: Tags): Generator<void, Buffer | undefined, void> {
  const known = [...tags].filter(([registry]) => registryEntries(registry).length > 0)
  const writer = new Writer().varint(known.length)
  for (const [registry, byName] of known) {
    const named = [...byName].filter(([name]) => IDENTIFIER.test(name))
    writer.string(fullId(registry)).varint(named.length)
    for (const [name, members] of named) {
      const ids = [...members].map((member) => registryId(registry, member)).filter((id) => id !== undefined)
      writer.string(fullId(name)).varint(ids.length)
      for (const id of ids) writer.varint(id)
      if (writer.length > MAX_PACKET_BYTES) return undefined
      yield
    }
  }
  return writer.finish()
}

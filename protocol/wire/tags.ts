import { fullId, registryEntries, registryId } from '../../data/index.ts'
import type { Tags } from '../options.ts'
import { encode } from './codec.ts'
import { IDENTIFIER } from './writer.ts'

/** Leaves out what a client would refuse: registries and members that it does not have, and malformed names. */
export function encodeTags(state: 'configuration' | 'play', tags: Tags): Buffer {
  const known = [...tags].filter(([registry]) => registryEntries(registry).length > 0)
  return encode(`${state}/tags`, {
    tags: known.map(([registry, byName]) => ({
      tagType: fullId(registry),
      tags: [...byName]
        .filter(([name]) => IDENTIFIER.test(name))
        .map(([name, members]) => ({
          tagName: fullId(name),
          entries: [...members].flatMap((member) => registryId(registry, member) ?? []),
        })),
    })),
  })
}

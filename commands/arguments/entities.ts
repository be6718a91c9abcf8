import { entityType, registryEntries, shortId } from '../../data/index.ts'
import { isMob } from '../../survival/index.ts'
import { distanceSquared, type Entity } from '../../world/index.ts'
import type { Argument, Context } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok, type Outcome, problem } from '../core/outcome.ts'
import { unknownId } from './ids.ts'
import { players } from './players.ts'

type Filter = (entity: Entity) => boolean

/** With players and mobs, all that `@e` means. So no slip of the hand costs an island its minions, frames or pets. */
const LOOSE = new Set(['item', 'experience_orb', 'arrow', 'spectral_arrow', 'tnt', 'falling_block'])
const isSelectable: Filter = (entity) => entity.category === 'player' || isMob(entity) || LOOSE.has(entity.type)
const EXAMPLES = ['@e[type=item]', '@e[type=!player]']

function filterOf(text: string, { origin }: Context): Outcome<Filter> {
  const [, not, name] = /^type\s*=\s*(!?)\s*([\w:]+)$/.exec(text) ?? []
  if (name) {
    const type = shortId(name)
    if (!entityType(type)) return unknownId('command-unknown-entity', type, registryEntries('entity_type'))
    return ok((entity) => (entity.type === type) !== (not === '!'))
  }
  const [, reach] = /^distance\s*=\s*\.\.(\d*\.?\d+)$/.exec(text) ?? []
  if (reach) return ok((entity) => distanceSquared(entity.position, origin) <= Number(reach) ** 2)
  return problem('command-unsupported-entity-filter', { text: excerpt(text) })
}

function selectAll(list: string, context: Context): Outcome<readonly Entity[]> {
  const filters = [isSelectable]
  for (const text of list.toLowerCase().split(',')) {
    if (text.trim() === '') continue
    const filter = filterOf(text.trim(), context)
    if (!filter.ok) return filter
    filters.push(filter.value)
  }
  return ok([...context.world.entities].filter((entity) => filters.every((passes) => passes(entity))))
}

/** What `players` gives, or `@e` in the sender's world, which may find nothing. */
export function entities<Name extends string>(name: Name): Argument<Name, readonly Entity[]> {
  const online = players(name)
  return {
    name,
    shape: { parser: { type: 'entity', single: false, playersOnly: false } },
    read(input, context) {
      const everything = input.take(/@e(?:\[([^\]]*)\])?/iy)
      if (everything) return selectAll(everything[1] ?? '', context)
      const found = online.read(input, context)
      return found.ok ? ok(found.value.map(({ body }) => body)) : found
    },
    suggest: (typed, context) => [...online.suggest(typed, context), ...startingWith(typed, EXAMPLES)],
  }
}

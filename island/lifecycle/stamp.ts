import type { JsonObject, Language, Messages, Template } from '../../data/index.ts'
import type { SignData } from '../../survival/index.ts'
import { ADMIN, place, stackOf, type World } from '../../world/index.ts'

const CHEST_SLOTS = 27

/** Builds a template in an empty world, with its signs in one language. */
export function stamp(world: World, template: Template, messages: Messages, language: Language): void {
  const dataOf = ({ items, message }: Template['blocks'][number]): JsonObject | undefined => {
    if (items) return { items: Array.from({ length: CHEST_SLOTS }, (_, i) => (items[i] ? stackOf(...items[i]) : null)) }
    if (!message) return undefined
    const written = messages.format(language, message).split('\n')
    const lines = [0, 1, 2, 3].map((line) => written[line] ?? '')
    return { front: { lines, color: 'black', glowing: false } } satisfies SignData
  }
  const changes = template.blocks.map((entry) =>
    place(entry.pos, entry.block, { data: dataOf(entry), mark: entry.mark }),
  )
  const verdict = world.edit(ADMIN, (edit) => edit.apply(changes))
  if (!verdict.ok) throw new Error(`the template was refused: ${verdict.reason}`)
}

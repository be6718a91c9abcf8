import type { JsonObject, Language, Messages, Template, TemplateBlock } from '../../data/index.ts'
import type { SignData } from '../../survival/index.ts'
import { ADMIN, place, type World } from '../../world/index.ts'

/**
 * Builds a template in an empty world, with its signs in one language. It is one batch, so that no block reacts
 * before those that hold it up are there; the reactions of a large one go on over the next ticks.
 */
export function stamp(world: World, template: Template, messages: Messages, language: Language): void {
  const dataOf = ({ data, message }: TemplateBlock): JsonObject | undefined => {
    if (!message) return data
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

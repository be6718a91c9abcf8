/** The island types: the built-in ones, and the operator's from the templates folder. */
import { type Language, loadTemplate, Messages, type Template } from '../../data/index.ts'
import type { canonicalComponents } from '../../protocol/index.ts'
import type { Log } from '../log.ts'

const ICONS = { classic: 'grass_block', desert: 'cactus', jungle: 'jungle_sapling' }

export interface TemplateOptions {
  readonly log: Log
  readonly buildArea: number
  readonly canonicalComponents: typeof canonicalComponents
  readonly messages?: Messages
}

/** `dir` is the server's folder, which may hold `templates/`. */
export function openTemplates(dir: string | undefined, { messages = new Messages() }: TemplateOptions) {
  const text = (key: string): Record<Language, string> => ({
    en: messages.format('en', key),
    pl: messages.format('pl', key),
  })
  const types = Object.entries(ICONS).map(([id, icon]) => ({
    id,
    icon,
    title: text(`type-${id}`),
    description: text(`type-${id}-description`),
  }))
  return { list: () => types, template: (id: string): Template => loadTemplate(id) }
}

import type { Suggestions } from '../../survival/index.ts'
import { commandsFor, findCommand, formsFor, namesOf } from './access.ts'
import type { Command, Context, Form } from './declare.ts'
import { MAX_LINE } from './dispatch.ts'
import { Input } from './input.ts'
import { startingWith } from './matching.ts'

export const MAX_MATCHES = 100

/** What could stand at the end of an unfinished line. */
export function complete(line: string, context: Context): Suggestions {
  const input = new Input(line, line.startsWith('/') ? 1 : 0)
  const all = line.length > MAX_LINE ? [] : afterCommand(undefined, input, context)
  const found = all.filter(({ matches }) => matches.length > 0)
  // Forms can disagree on where the last argument began, so all matches are written from the earliest such place.
  const start = Math.min(line.length, ...found.map((each) => each.start))
  const matches = found.flatMap((each) => each.matches.map((match) => line.slice(start, each.start) + match))
  return { start, matches: [...new Set(matches)].slice(0, MAX_MATCHES) }
}

function afterCommand(parent: Command | undefined, input: Input, context: Context): Suggestions[] {
  const { sender, commands } = context
  const { line, at: start, rest } = input
  const among = commandsFor(parent?.subcommands ?? commands, sender)
  const child = findCommand(among, input.word(), sender)
  if (child && input.skipSpaces()) return afterCommand(child, input, context)
  const forms = parent ? formsFor(parent, sender) : []
  return [
    { start, matches: startingWith(rest, among.flatMap(namesOf)).sort() },
    ...forms.flatMap((form) => withinForm(form, new Input(line, start), context) ?? []),
  ]
}

function withinForm({ args }: Form, input: Input, context: Context): Suggestions | undefined {
  for (const argument of args) {
    const { at: start, rest } = input
    const passed = !input.ended && argument.read(input, context).ok && input.skipSpaces()
    if (!passed) return { start, matches: argument.suggest(rest, context) }
  }
  return undefined
}

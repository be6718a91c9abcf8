import * as arg from '../arguments/index.ts'
import { commandsFor, namesOf } from '../core/access.ts'
import { type Argument, command, type Context, form, optional } from '../core/declare.ts'
import { readPath } from '../core/dispatch.ts'
import { Input } from '../core/input.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok, problem, type Problem } from '../core/outcome.ts'
import { allUsages, formUsages, type Path, shortUsage, summaryOf, wordsOf } from '../core/usage.ts'
import type { Sender } from '../sender.ts'

const PAGE_SIZE = 8

export const pageNumber = optional(arg.integer('page', { min: 1, examples: [1] }), 1)

function showEntry(sender: Sender, path: Path): void {
  const entry = { usage: shortUsage(path, sender), summary: summaryOf(path, sender) }
  sender.offer('help-entry', entry, `/${wordsOf(path)} `)
}

/** One page of what the sender may use below `parent`, whose own `help` turns the pages. */
export function showHelpPage({ sender, commands }: Context, parent: Path, page: number): Problem | void {
  const entries = commandsFor(parent.at(-1)?.subcommands ?? commands, sender)
  // The console can scroll.
  const size = sender.player ? PAGE_SIZE : entries.length
  const pages = Math.ceil(entries.length / size)
  if (page > pages) return problem('help-no-such-page', { pages })
  const words = wordsOf(parent)
  sender.say('hint', words ? 'help-title-of' : 'help-title', { command: sender.prefix + words, page, pages })
  for (const entry of entries.slice((page - 1) * size, page * size)) showEntry(sender, [...parent, entry])
  const next = `/${`${words} help ${page + 1}`.trim()}`
  if (page < pages) sender.say('hint', 'help-next-page', { command: next }, next)
}

function describe(sender: Sender, path: Path): void {
  const { aliases, subcommands } = path.at(-1)!
  sender.say('hint', 'help-entry', { usage: sender.prefix + wordsOf(path), summary: summaryOf(path, sender) })
  for (const usage of formUsages(path, sender)) sender.offer('command-usage', { usage }, `/${wordsOf(path)} `)
  for (const each of commandsFor(subcommands, sender)) showEntry(sender, [...path, each])
  if (allUsages(path, sender).length === 0) sender.say('plain', 'command-players-only')
  if (aliases.length > 0) sender.say('plain', 'help-aliases', { aliases: aliases.join(', ') })
}

/** A command's words, to the end of the line. */
const commandPath: Argument<'command', Path> = {
  name: 'command',
  shape: { parser: { type: 'greedy' }, askServer: true },
  read(input, context) {
    const typed = input.take(/.*/sy)![0]
    const words = new Input(typed.replace(/^\//, ''))
    const path = readPath(words, context)
    return path.length > 0 && words.ended ? ok(path) : problem('command-unknown', { name: excerpt(typed) })
  },
  suggest(typed, context) {
    const words = new Input(typed.slice(0, typed.lastIndexOf(' ') + 1))
    const parent = readPath(words, context).at(-1)
    const among = words.ended ? commandsFor(parent?.subcommands ?? context.commands, context.sender) : []
    return startingWith(typed.slice(words.at), among.flatMap(namesOf)).map((name) => words.line + name)
  },
}

export const help = command(
  'help',
  { aliases: ['pomoc'] },
  form([pageNumber], (call) => showHelpPage(call, [], call.page)),
  form([commandPath], ({ sender, command: path }) => describe(sender, path)),
)

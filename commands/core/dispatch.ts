import { nearest } from '../../data/index.ts'
import type { Sender } from '../sender.ts'
import { commandsFor, findCommand, namesOf } from './access.ts'
import { isBarredByArena } from './arena.ts'
import type { Command, Context, Form } from './declare.ts'
import { Input } from './input.ts'
import { excerpt, misuse, ok, type Outcome, problem, type Problem } from './outcome.ts'
import { allUsages, type Path, wordsOf } from './usage.ts'

/** In characters, as in vanilla. The chat box holds only 256. */
export const MAX_LINE = 32_500
const MAX_AUDITED = 1000

/** Runs a line, or tells its sender why not. An empty line from the console is passed over. */
export function dispatch(line: string, context: Context): void {
  const { sender, services, world } = context
  if (line.length > MAX_LINE) return tell(sender, problem('command-too-long', { limit: MAX_LINE }))
  const input = new Input(line.trim().replace(/^\//, ''))
  if (input.ended && !sender.player) return

  const path = readPath(input, context)
  if (isBarredByArena(path, sender) || path.some(({ unless }) => unless?.(context))) return
  const chosen = path.at(-1)
  const takesArguments = chosen?.forms.some(({ args }) => args.length > 0)
  if (!chosen || (!input.ended && chosen.subcommands.length > 0 && !takesArguments)) {
    return tellUnknown(input.nextWord, path, context)
  }

  const call = chooseForm(chosen, input, context)
  if (!call.ok) return tell(sender, call, path)
  if (path.some(({ level }) => level > 0)) {
    services.audit(`${sender.name} ran /${excerpt(input.line, MAX_AUDITED)} in ${world.id}`)
  }
  const refusal = call.value.form.run(context, call.value.values)
  if (refusal) tell(sender, refusal, path)
}

/** Takes the command and subcommand words that the sender may use, with the spaces after them. */
export function readPath(input: Input, { commands, sender }: Context): Path {
  const path: Command[] = []
  for (;;) {
    const found = findCommand(path.at(-1)?.subcommands ?? commands, input.nextWord, sender)
    if (!found) return path
    path.push(found)
    input.word()
    input.skipSpaces()
  }
}

function chooseForm(
  { forms }: Command,
  { line, at }: Input,
  context: Context,
): Outcome<{ form: Form; values: Record<string, unknown> }> {
  let furthest = { at: -1, failure: misuse('command-incomplete') }
  for (const form of forms) {
    const input = new Input(line, at)
    const values = readArguments(form, input, context)
    if (values.ok) return ok({ form, values: values.value })
    if (input.at > furthest.at) furthest = { at: input.at, failure: values }
  }
  return furthest.failure
}

function readArguments({ args }: Form, input: Input, context: Context): Outcome<Record<string, unknown>> {
  const values: Record<string, unknown> = {}
  const surplus = () => misuse('command-unexpected', { text: excerpt(input.rest) })
  for (const argument of args) {
    if (input.ended) {
      if (!argument.fallback) return misuse('command-incomplete')
      values[argument.name] = argument.fallback.value
      continue
    }
    const read = argument.read(input, context)
    if (!read.ok) return read
    if (!input.skipSpaces() && !input.ended) return surplus()
    values[argument.name] = read.value
  }
  return input.ended ? ok(values) : surplus()
}

function tell(sender: Sender, { key, args, guess, showsUsage }: Problem, path: Path = []): void {
  sender.say('bad', key, args)
  if (guess) sender.say('hint', 'command-guess', { guess })
  if (showsUsage) for (const usage of allUsages(path, sender)) sender.say('plain', 'command-usage', { usage })
}

/** Other servers have `/home` and `/top`, which here are `/island home` and `/island top`. */
function asSubcommand(word: string, among: readonly Command[], sender: Sender): string | undefined {
  for (const parent of among) {
    const found = findCommand(commandsFor(parent.subcommands, sender), word, sender)
    if (found) return sender.prefix + wordsOf([parent, found])
  }
  return undefined
}

function tellUnknown(word: string, path: Path, { sender, commands }: Context): void {
  const parent = path.at(-1)
  const among = commandsFor(parent?.subcommands ?? commands, sender)
  const key = parent ? 'command-unknown-subcommand' : 'command-unknown'
  const guess = nearest(word, among.flatMap(namesOf)) ?? (parent ? undefined : asSubcommand(word, among, sender))
  tell(sender, problem(key, { name: excerpt(word) }, guess))
  const hasOwnHelp = among.some(({ name }) => name === 'help')
  const help = (hasOwnHelp ? `${wordsOf(path)} help` : `help ${wordsOf(path)}`).trim()
  sender.say('hint', 'command-see-help', { command: sender.prefix + help }, `/${help}`)
}

import type { Sender } from '../sender.ts'
import { commandsFor, formsFor } from './access.ts'
import type { Argument, Command } from './declare.ts'

/** A command with those above it, outermost first. */
export type Path = readonly Command[]

export const wordsOf = (path: Path): string => path.map(({ name }) => name).join(' ')

export const summaryOf = (path: Path, sender: Sender): string =>
  path.at(-1)?.summary?.(sender) ?? sender.translate(`help-${path.map(({ name }) => name).join('-')}`)

function usageOf({ name, label: own, shape, fallback }: Argument, sender: Sender): string {
  const label = 'words' in shape ? shape.words.join('|') : (own?.(sender) ?? sender.translate(`argument-${name}`))
  if (fallback) return `[${label}]`
  return 'words' in shape && shape.words.length === 1 ? label : `<${label}>`
}

/** One line for each form that the sender can use: `/give <players> <item> [count]`. */
export function formUsages(path: Path, sender: Sender): string[] {
  const start = sender.prefix + wordsOf(path)
  return formsFor(path.at(-1)!, sender).map(({ args }) => [start, ...args.map((arg) => usageOf(arg, sender))].join(' '))
}

/** The forms, and those of the subcommands. */
export function allUsages(path: Path, sender: Sender): string[] {
  const below = commandsFor(path.at(-1)!.subcommands, sender)
  return [...formUsages(path, sender), ...below.flatMap((each) => allUsages([...path, each], sender))]
}

/** The usage if there is only one, and otherwise the command and an ellipsis. */
export function shortUsage(path: Path, sender: Sender): string {
  const usages = allUsages(path, sender)
  return usages.length === 1 ? usages[0]! : `${sender.prefix}${wordsOf(path)} …`
}

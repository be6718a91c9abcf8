import type { Language } from '../data/index.ts'
import * as arg from './arguments/index.ts'
import { type Command, command, form, optional, type Wording } from './core/declare.ts'
import type { Sender } from './sender.ts'

/** A command that comes while the server runs, with its own texts. */
export interface AddedCommand {
  readonly name: string
  readonly level: number
  readonly summary: (language: Language) => string
  /** What usage calls the rest of the line. Without it the command takes nothing. */
  readonly argument: ((language: Language) => string) | undefined
  readonly run: (sender: Sender, words: string[]) => void
}

const worded =
  (text: (language: Language) => string): Wording =>
  (sender) =>
    text(sender.player?.language ?? 'en')

export function declarationOf({ name, level, summary, argument, run }: AddedCommand): Command {
  const only = argument
    ? form([optional({ ...arg.words('text'), label: worded(argument) }, '')], ({ sender, text }) =>
        run(sender, text.match(/\S+/g) ?? []),
      )
    : form([], ({ sender }) => run(sender, []))
  return { ...command(name, { level }, only), summary: worded(summary) }
}

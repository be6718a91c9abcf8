import { folded } from '../../island/index.ts'
import type { Sender } from '../sender.ts'
import type { Command, Form } from './declare.ts'

export const namesOf = ({ name, aliases }: Command): string[] => [name, ...aliases]

/**
 * By any of its names, in any letter case, with or without accents, and after `minecraft:` as on Paper. One above the
 * sender's level is not found.
 */
export function findCommand(among: readonly Command[], word: string, sender: Sender): Command | undefined {
  const name = folded(word).replace(/^minecraft:/, '')
  return among.find((each) => each.level <= sender.operatorLevel && namesOf(each).includes(name))
}

export function formsFor({ forms }: Command, sender: Sender): Form[] {
  return forms.filter(({ playersOnly }) => !playersOnly || sender.player)
}

/** Those worth listing: within the sender's level, and for the console not only for players. */
export function commandsFor(among: readonly Command[], sender: Sender): Command[] {
  return among.filter(
    (each) =>
      each.level <= sender.operatorLevel &&
      (formsFor(each, sender).length > 0 || commandsFor(each.subcommands, sender).length > 0),
  )
}

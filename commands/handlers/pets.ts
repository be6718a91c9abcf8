import { type Argument, type Command, command, playerForm } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { ok } from '../core/outcome.ts'

const ownPet: Argument<'pet', string> = {
  name: 'pet',
  shape: { parser: { type: 'word' }, askServer: true },
  read: (input) => ok(input.word().toLowerCase()),
  suggest: (typed, { sender: { player }, services }) =>
    startingWith(typed, player ? services.skyblock.pets.of(player).owned : []),
}

export const petCommands: readonly Command[] = [
  command(
    'pet',
    { aliases: ['pets', 'pety'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.pets.open(player)),
    command(
      'call',
      {},
      playerForm([ownPet], ({ player, pet }, { skyblock }) => skyblock.pets.call(player, pet)),
    ),
    command(
      'away',
      {},
      playerForm([], ({ player }, { skyblock }) => skyblock.pets.sendAway(player)),
    ),
  ),
  command(
    'skills',
    { aliases: ['skille'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.skills.open(player)),
  ),
]

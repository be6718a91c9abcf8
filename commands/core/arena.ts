import type { Sender } from '../sender.ts'
import { type Path, wordsOf } from './usage.ts'

/** Talking, leaving, and keeping order on one's island. Each stands for its subcommands too. */
const OPEN_IN_ARENAS =
  /^(help|lang|list|msg|r|me|lobby|society chat|island (minigame|home|help|chat|kick|ban|unban|delete))( |$)|^island$/

/**
 * Whether an arena keeps a command from running, in which case the sender is told. Commands act on the player's own
 * things, which are out of their sight there: a sale would take items that they are not shown.
 */
export function isBarredByArena(path: Path, { player }: Sender): boolean {
  if (!player?.double || path.length === 0 || path.some(({ level }) => level > 0)) return false
  if (OPEN_IN_ARENAS.test(wordsOf(path))) return false
  player.say('bad', 'refusal-in-arena', {}, '/island minigame leave')
  return true
}

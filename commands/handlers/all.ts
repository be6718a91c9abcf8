import type { Command } from '../core/declare.ts'
import { fill, setblock } from './blocks.ts'
import { saveAll, stop, tick } from './control.ts'
import { gamemode } from './gamemode.ts'
import { give } from './give.ts'
import { help } from './help.ts'
import { island, lobby } from './island.ts'
import { deop, op } from './operators.ts'
import { lang, list } from './players.ts'
import { teleport } from './teleport.ts'

/** In the order that help lists them. */
export const COMMANDS: readonly Command[] = [
  ...[island, lobby, lang, list, help],
  ...[gamemode, give, teleport, setblock, fill],
  ...[op, deop, tick, saveAll, stop],
]

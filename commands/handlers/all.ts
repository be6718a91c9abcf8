import type { Command } from '../core/declare.ts'
import { saveAll, stop, tick } from './control.ts'
import { help } from './help.ts'
import { island, lobby } from './island.ts'
import { lang, list } from './players.ts'

/** In the order that help lists them. */
export const COMMANDS: readonly Command[] = [island, lobby, lang, list, help, tick, saveAll, stop]

import type { Command } from '../core/declare.ts'
import { fill, setblock } from './blocks.ts'
import { clear } from './clear.ts'
import { saveAll, stop, tick, tps } from './control.ts'
import { gamemode } from './gamemode.ts'
import { gamerule } from './gamerule.ts'
import { give } from './give.ts'
import { help } from './help.ts'
import { adminCommands } from './isadmin.ts'
import { island, lobby } from './island/index.ts'
import { questCommands } from './island/quests.ts'
import { livingCommands } from './living.ts'
import { mobCommands } from './mobs.ts'
import { moderationCommands } from './moderation.ts'
import { networkCommand } from './network.ts'
import { deop, op } from './operators.ts'
import { datapack, reload } from './packs.ts'
import { pangCommand } from './pang.ts'
import { lang, list } from './players.ts'
import { recipe } from './recipe.ts'
import { skyCommands } from './sky.ts'
import { societyCommands } from './society.ts'
import { moneyCommands } from './money.ts'
import { petCommands } from './pets.ts'
import { sidebarCommands } from './sidebar.ts'
import { blueprintCommands } from './blueprints.ts'
import { talkCommands } from './talk.ts'
import { teleport } from './teleport.ts'
import { experience } from './xp.ts'

/** In the order that help lists them. */
export const COMMANDS: readonly Command[] = [
  ...[island, ...societyCommands, lobby, lang, list, help],
  ...[...questCommands, ...moneyCommands, ...petCommands, ...sidebarCommands, ...blueprintCommands],
  pangCommand,
  ...talkCommands,
  ...[gamemode, give, clear, teleport, setblock, fill, experience],
  ...[...livingCommands, ...mobCommands, ...skyCommands],
  ...[recipe, gamerule, reload, datapack],
  ...adminCommands,
  ...moderationCommands,
  ...[op, deop, tick, tps, saveAll, networkCommand, stop],
]

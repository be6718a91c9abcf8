/**
 * A topic is one file of rules, with any of:
 * - `rules`: what each rule forbids, by name
 * - `state()`: fields that it adds to the session
 * - `login`, `status`, `configuration`, `play`: `(session, params)` handlers for that state's clientbound packets
 * - `sent`: handlers for serverbound packets, by name
 * - `enter(session, { newLevel, first, keep })`: called after `login` and `respawn`
 * - `flush(session)`: called when the packets sent so far have left in one write
 * - `tickEnd(session)`: called when the packets so far are known to end a server tick
 * - `arrived(session)`: called at a close, if the first chunks of the current world have come
 * - `finish(session)`: called at a clean close, once chunks have stopped coming
 */
import { acknowledgements } from './acknowledgements.ts'
import { blocks } from './blocks.ts'
import { booksAndMaps } from './books-and-maps.ts'
import { chat } from './chat.ts'
import { chunks } from './chunks.ts'
import { commands } from './commands.ts'
import { configuration } from './configuration.ts'
import { connection } from './connection.ts'
import { effects } from './effects.ts'
import { entities } from './entities.ts'
import { light } from './light.ts'
import { loading } from './loading.ts'
import { overlays } from './overlays.ts'
import { player } from './player.ts'
import { recipes } from './recipes.ts'
import { references } from './references.ts'
import { riding } from './riding.ts'
import { ties } from './ties.ts'
import { trades } from './trades.ts'
import { transfers } from './transfers.ts'
import { vitals } from './vitals.ts'
import { windows } from './windows.ts'
import { worlds } from './worlds.ts'

/** Handlers of the same packet run in this order. */
export const TOPICS = [
  ...[connection, transfers, references, configuration, worlds, player, chunks, light, blocks, acknowledgements],
  ...[
    entities,
    ties,
    riding,
    vitals,
    windows,
    trades,
    recipes,
    booksAndMaps,
    commands,
    chat,
    overlays,
    effects,
    loading,
  ],
]

export const RULES = Object.assign({}, ...TOPICS.map((topic) => topic.rules))

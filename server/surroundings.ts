import { randomInt, randomUUID } from 'node:crypto'
import { join, resolve } from 'node:path'
import { Messages } from '../data/index.ts'
import { canonicalComponents } from '../protocol/index.ts'
import type { Surroundings } from './game/assemble.ts'
import type { Log } from './log.ts'
import { Packs, wireLimits } from './packs/index.ts'
import { loadProgression } from './progression.ts'
import type { Settings } from './settings/index.ts'
import { openTemplates } from './templates/index.ts'

/** The game's content from a server's folder, and the real clock and chance. */
export async function surroundingsOf(settings: Settings, log: Log) {
  const { dir, packs, islands } = settings
  const vanillaJar = packs.vanillaJar ? resolve(dir, packs.vanillaJar) : undefined
  const messages = new Messages(join(dir, 'locales'))
  let lastEntityId = 0
  return {
    settings,
    log,
    messages,
    packs: await Packs.open({ dir, vanillaJar, limits: wireLimits(settings), log }),
    types: openTemplates(dir, { log, messages, canonicalComponents, buildArea: islands.buildArea }),
    loadProgression: () => loadProgression(dir, (line) => log.warn(line)),
    clock: { now: Date.now },
    timer: () => performance.now(),
    ids: { entityId: () => ++lastEntityId, uuid: randomUUID },
    newSeed: () => randomInt(2 ** 31),
  } satisfies Partial<Surroundings>
}

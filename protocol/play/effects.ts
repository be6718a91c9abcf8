import type { ShownEffect } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { knownId } from '../wire/registries.ts'

const FLAGS = { particles: 0x02, icon: 0x04, fadeIn: 0x08 }

/**
 * Takes a client from the effects that it had to those that it should have; it never ends one by itself. An effect that
 * is the same object is left alone, unless `all` is set.
 */
export function sendEffects(
  connection: Connection,
  entityId: number,
  { had, has, all }: { had: readonly ShownEffect[]; has: readonly ShownEffect[]; all: boolean },
): void {
  for (const { effect } of had) {
    if (has.some((shown) => shown.effect === effect)) continue
    connection.send('play/remove_entity_effect', { entityId, effectId: knownId('mob_effect', effect) })
  }
  for (const shown of has) {
    if (!all && had.includes(shown)) continue
    const { effect, amplifier, ticks: duration, hidden } = shown
    const flags = (hidden ? 0 : FLAGS.particles | FLAGS.icon) | (all ? 0 : FLAGS.fadeIn)
    connection.send('play/entity_effect', {
      entityId,
      effectId: knownId('mob_effect', effect),
      amplifier,
      duration,
      flags,
    })
  }
}

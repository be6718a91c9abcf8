import { Living } from '../../../survival/living/living.ts'
import { ADMIN, at, NATURE } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'

/** A creature with no mind, which stands where it is put. */
class Dummy extends Living {
  get maxHealth() {
    return 20
  }

  get category() {
    return 'monster'
  }

  tick({ world }) {
    this.live(world)
  }

  save() {
    return {}
  }

  die() {}
}

export const HERE = at(12.5, 65, 12.5)
/** Two blocks ahead of someone who stands `HERE`. */
export const AHEAD = at(12.5, 65, 14.5)

/** Ola, past her loading screen, on a stone floor and facing south. */
export async function yard(options = {}) {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } }, ...options })
  const ola = await game.owner('Ola')
  const { island, player } = ola
  island.fill(at(10, 64, 10), at(16, 64, 16), 'stone')
  ola.standAt(HERE, { yaw: 0, pitch: 0 })
  ola.act({ kind: 'loaded' })
  const dummy = (position = AHEAD, type = 'cow') => {
    const made = new Dummy(player.game, type, position, 20)
    made.onGround = true
    island.world.edit(ADMIN, (edit) => edit.spawn(made))
    return made
  }
  return { game, ola, island, player, body: player.body, world: island.world, dummy }
}

export const hit = (world, victim, type, amount, more = {}) =>
  victim.hurt(world, { type, amount, cause: NATURE, ...more })

export function wear({ inventory }, material, components = undefined) {
  for (const [i, piece] of ['boots', 'leggings', 'chestplate', 'helmet'].entries()) {
    inventory.set(36 + i, { item: `${material}_${piece}`, count: 1, ...(components && { components }) })
  }
}

/** The events that have told a client of its own body. */
export const ownTraits = ({ client, player }) =>
  client.events.filter(({ kind, entity }) => kind === 'entityTraits' && entity === player.body)

import { at } from '../../../world/index.ts'
import { arena, spawn } from '../mobs/scene.ts'

export const [MORNING, WORK_HOUR, NIGHT] = [100, 3000, 13_000]

const STILL = { world: { randomTickSpeed: 0 } }

export const village = ({ settings = {}, ...options } = {}) =>
  arena({ dayTime: WORK_HOUR, settings: { ...STILL, ...settings }, ...options })

/** Glass walls two high round one cell or a rectangle of them, on the floor at y 64. */
export function pen(island, from, to = from) {
  island.fill(at(from.x - 1, 65, from.z - 1), at(to.x + 1, 66, to.z + 1), 'glass')
  island.fill(at(from.x, 65, from.z), at(to.x, 66, to.z), 'air')
}

/** Its head is at `head`, and its foot north of that. */
export function bed(island, head) {
  island.fill(at(head.x, head.y, head.z - 1), at(head.x, head.y, head.z - 1), 'red_bed[part=foot,facing=south]')
  island.set(head, 'red_bed[part=head,facing=south]')
}

export const offer = (cost, result, terms = {}) => ({
  ...{ cost, secondCost: null, result, uses: 0, maxUses: 12, xp: 2, priceMultiplier: 0.05, demand: 0 },
  ...terms,
})

export const STALL = at(27, 65, 25)
export const COUNTER = at(26, 65, 25)

/** A farmer with those offers in a stall two blocks east of Ola, its composter between them. */
export function farmer(ola, offers, state = {}) {
  pen(ola.island, STALL)
  ola.island.set(COUNTER, 'composter')
  return spawn(ola, 'villager', at(27.5, 65, 25.5), { profession: 'farmer', job: COUNTER, offers, ...state })
}

/** Restarts the game, and has Ola join again where she was. */
export async function restarted(game, name = 'Ola') {
  const again = await game.restart()
  const ola = await again.join(name)
  await again.settle()
  return { game: again, ola, island: ola.island }
}

export const shift = (slot) => ({ type: 'shift', slot })

import { TICKS_PER_SECOND } from '../../world/index.ts'
import * as arg from '../arguments/index.ts'
import { command, type Context, form, optional } from '../core/declare.ts'

export function showTicks({ sender, services: { timings, control } }: Context): void {
  const figures = timings.recent()
  const state = control.isSprinting() ? 'sprinting' : figures.meanMs > 1000 / TICKS_PER_SECOND ? 'lagging' : 'normal'
  sender.say(state === 'lagging' ? 'bad' : 'good', 'ticks-state', { state, ...figures })
  sender.say('plain', 'ticks-times', { ...figures })
}

export const lag = command(
  'lag',
  {},
  form([optional(arg.integer('count', { min: 1, max: 100, examples: [10] }), 10)], (call, { skyblock, timings }) => {
    const islands = [...skyblock.loaded.all()].map((island) => {
      const worlds = island.places.map(({ world }) => world)
      return { island, worlds, ms: worlds.reduce((sum, world) => sum + timings.costOf(world), 0) }
    })
    showTicks(call)
    call.sender.say('hint', 'lag-title', {
      count: islands.length,
      ms: islands.reduce((sum, { ms }) => sum + ms, 0),
      lobby: timings.costOf(skyblock.lobby.world),
    })
    const costliest = islands.sort((a, b) => b.ms - a.ms).slice(0, call.count)
    for (const [index, { island, worlds, ms }] of costliest.entries()) {
      const { id, name, ownerName: owner } = island.record
      const entities = worlds.reduce((sum, world) => sum + world.entities.size, 0)
      const args = { place: index + 1, name, owner, ms, entities, players: island.viewerCount }
      call.sender.say('plain', 'lag-entry', args, `/isadmin tp ${id}`)
    }
  }),
)

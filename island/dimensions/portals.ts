import { buildPortal, findPortal, footOf, type Player, type PortalEntry } from '../../survival/index.ts'
import { blockPosOf, type Pose } from '../../world/index.ts'
import type { IslandPlace } from '../island.ts'
import type { Skyblock } from '../skyblock.ts'

/** Takes those who have waited in a portal to another of the same island's worlds. In the lobby a portal leads nowhere. */
export class Portals {
  /** They are reported in the middle of their own tick, and so go at the start of the next. */
  private readonly due = new Map<Player, { entry: PortalEntry; from: IslandPlace }>()

  constructor(private readonly sky: Skyblock) {
    sky.happened.on((entry) => {
      if (entry.kind !== 'portal') return
      const from = sky.loaded.placeOf(entry.player.world)
      if (from) this.due.set(entry.player, { entry, from })
    })
    sky.travel.moved.on((player) => this.due.delete(player))
    sky.ticked.on(() => {
      if (this.due.size > 0) sky.eachPlayer((player) => this.send(player), [...this.due.keys()])
    })
  }

  private send(player: Player): void {
    const { travel, dimensions } = this.sky
    const { entry, from } = this.due.get(player)!
    const { island, world } = from
    this.due.delete(player)
    const holds = player.world === world && world.blockAt(entry.pos) === entry.block && island.state === 'open'
    if (!holds || !player.body.alive || player.away || !travel.mayEnter(player, island.record)) return

    const outer = entry.block.is('end_portal') ? 'the_end' : 'the_nether'
    const to = from.dimension === outer ? island.home : dimensions.open(player, island, outer)
    if (!to) return
    travel.toSpawn(player, to, outer === 'the_nether' ? exitOf(entry, to) : undefined)
    player.client.see({ kind: 'blockCue', cue: 'portalTravel', pos: blockPosOf(player.body.position), data: 0 })
  }
}

/** A missing portal is built as the traveller's own work. Undefined if they may not build, or there is no room. */
function exitOf({ player, pos }: PortalEntry, { world }: IslandPlace): Pose | undefined {
  const { body, cause } = player
  const feet = blockPosOf(body.position)
  const entrance = footOf(player.world, player.world.blockAt(feet).is('nether_portal') ? feet : pos)
  const exit = findPortal(world, entrance.pos) ?? world.edit(cause, (edit) => buildPortal(edit, entrance))
  if (!exit) return void player.say('hint', 'portal-no-exit')
  const { x, y, z } = exit.pos
  return { x: x + 0.5, y, z: z + 0.5, yaw: body.yaw + (exit.axis === entrance.axis ? 0 : 90), pitch: body.pitch }
}

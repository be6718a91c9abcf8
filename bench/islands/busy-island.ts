import { AIR, blockState, type BlockState } from '../../data/index.ts'
import type { Player } from '../../survival/index.ts'
import { mobsIn } from '../../survival/mobs/census.ts'
import { ADMIN, at, eachBlockIn, type Edit, place, type Point } from '../../world/index.ts'

const MOBS = 200
/** Mobs that have died are replaced, up to so many a tick. */
const SPAWNS_PER_TICK = 4
const KINDS = ['zombie', 'skeleton', 'spider', 'zombie', 'creeper', 'skeleton', 'witch', 'slime']

/** The floor lies above the starter island's tree, and reaches this far from the middle. */
const FLOOR = { y: 80, reach: 48 }
/** Sources hang over the floor in a chequered grid, but not over the player's walk. */
const SOURCES = { y: FLOOR.y + 6, spacing: 8, clear: 12 }
/** Each source runs for this many ticks and is then gone for as many, so that the flood never settles. */
const TIDE_TICKS = 200
const MIDNIGHT = 18_000

function floodSources(): { pos: Point; fluid: BlockState }[] {
  const { y, spacing, clear } = SOURCES
  const count = (2 * FLOOR.reach) / spacing
  const line = (i: number) => (i + 0.5) * spacing - FLOOR.reach
  return Array.from({ length: count ** 2 }, (_, i) => [i % count, Math.floor(i / count)] as const)
    .map(([x, z]) => ({ pos: at(line(x), y, line(z)), fluid: blockState((x + z) % 2 ? 'lava' : 'water') }))
    .filter(({ pos }) => Math.max(Math.abs(pos.x), Math.abs(pos.z)) > clear)
}

/** Turns a player's island into a floor with a flood on it, and keeps monsters at a player whom nothing can hurt. */
export class BusyIsland {
  private readonly sources = floodSources()
  private ticks = 0
  private spawned = 0

  constructor(private readonly player: Player) {
    const { world, body } = player
    const { y, reach } = FLOOR
    world.edit(ADMIN, (edit) => {
      eachBlockIn([-reach, y, -reach, reach, y + 1, reach], (pos) => edit.setBlock(pos, blockState('stone')))
      edit.setSky({ dayTime: MIDNIGHT, weather: { kind: 'clear', until: world.age + MIDNIGHT } })
    })
    player.teleport({ ...body.pose, x: 0.5, y: y + 1, z: 0.5 })
    for (const effect of ['resistance', 'fire_resistance', 'saturation']) body.addEffect(world, effect, -1, 4)
  }

  /** Shows that the island is as busy as it is meant to be. */
  census() {
    const { world, body } = this.player
    const { y, reach } = FLOOR
    const mobs = mobsIn(world)
    let fluids = 0
    eachBlockIn([-reach, y + 1, -reach, reach, SOURCES.y + 1, reach], (pos) => {
      if (world.blockAt(pos).fluid) fluids++
    })
    const chasing = mobs.filter(({ target }) => target === body).length
    return { mobs: mobs.length, chasing, fluids, entities: world.entities.size, age: world.age, round: world.round }
  }

  tick(): void {
    const { world, body } = this.player
    this.ticks++
    body.heal(body.fullHealth)
    world.edit(ADMIN, (edit) => {
      this.turnTide(edit)
      const missing = Math.min(SPAWNS_PER_TICK, MOBS - mobsIn(world).length)
      for (let i = 0; i < missing; i++) this.spawn(edit)
    })
  }

  private turnTide(edit: Edit): void {
    this.sources.forEach(({ pos, fluid }, i) => {
      const phase = (this.ticks + i * 3) % (2 * TIDE_TICKS)
      if (phase % TIDE_TICKS === 0) edit.apply([place(pos, phase === 0 ? fluid : AIR)])
    })
  }

  private spawn(edit: Edit): void {
    const { game, world } = this.player
    const random = world.random('bench')
    const [angle, distance] = [random.spread(Math.PI), 6 + random.float() * 5]
    const feet = at(Math.cos(angle) * distance, FLOOR.y + 1, Math.sin(angle) * distance)
    const mob = game.mobs.create(game, world, KINDS[this.spawned++ % KINDS.length]!, feet, 'command')
    if (!mob || !edit.spawn(mob).ok) throw new Error('A mob of the benchmark was refused')
  }
}

import { AIR, blockState } from '../../data/index.ts'
import type { Skyblock } from '../../island/index.ts'
import type { Player } from '../../survival/index.ts'
import { ADMIN, at, type Edit, eachBlockIn, type World } from '../../world/index.ts'

/** The height of the starter island's grass. */
const GROUND = 64
const MINIONS = ['cobblestone', 'coal', 'wheat', 'oak', 'zombie']
/** Where water and lava meet. */
const GENERATOR = at(0, GROUND, 9)
/** Each generator is emptied this often, so that it runs and its chunk is saved. */
const MINING_TICKS = 200
const BUILT_PER_TICK = 3

/** Gives islands a generator, a field of 80 crops and five minions, all in sight of where the owner walks. */
export class Homesteads {
  private readonly worlds: World[] = []
  private ticks = 0
  private generated = 0

  constructor(private readonly sky: Skyblock) {}

  *build(owners: readonly Player[]): Generator<void> {
    for (const owner of owners) {
      owner.world.edit(ADMIN, (edit) => [buildField, buildGenerator, buildLawn].forEach((part) => part(edit)))
      MINIONS.forEach((type, i) => this.placeMinion(owner, type, 3 * i - 6))
      if (this.worlds.push(owner.world) % BUILT_PER_TICK === 0) yield
    }
  }

  tick(): void {
    for (let i = this.ticks++ % MINING_TICKS; i < this.worlds.length; i += MINING_TICKS) {
      const world = this.worlds[i]!
      if (world.blockAt(GENERATOR).boxes.length === 0) continue
      world.edit(ADMIN, (edit) => edit.setBlock(GENERATOR, AIR))
      this.generated++
    }
  }

  /** Shows that the islands are as they are meant to be. `generated` counts from the last census. */
  census() {
    const { worlds, generated, sky } = this
    const sum = (count: (world: World) => number) => worlds.reduce((all, world) => all + count(world), 0)
    this.generated = 0
    const minions = sum((world) => sky.minions.count(sky.loaded.of(world)!))
    return { islands: worlds.length, minions, crops: sum((world) => world.countOf('wheat')), generated }
  }

  private placeMinion(player: Player, type: string, z: number): void {
    const { game, world } = player
    const [id, clicked] = [`wyspa:minion/${type}/1`, at(-9, GROUND, z)]
    const stack = this.sky.items.stack(id)
    player.inventory.setHeld('mainhand', stack)
    const where = { state: world.blockAt(clicked), pos: clicked, clicked, face: 'up', cursor: at(0.5, 1, 0.5) } as const
    const verdict = player.edit((edit) =>
      this.sky.items.behaviourOf(id).useOn!({ game, world, edit, player, hand: 'mainhand', stack, ...where }),
    )
    if (!verdict?.ok) throw new Error(`A minion of the benchmark was refused: ${verdict?.reason}`)
  }
}

function buildField(edit: Edit): void {
  const well = at(10, GROUND, 0)
  eachBlockIn([6, GROUND, -4, 15, GROUND + 1, 5], ({ x, y, z }) => {
    if (x === well.x && z === well.z) return
    edit.setBlock(at(x, y, z), blockState('farmland', { moisture: 7 }))
    edit.setBlock(at(x, y + 1, z), blockState('wheat'))
  })
  edit.setBlock(at(well.x, GROUND - 1, well.z), blockState('dirt'))
  edit.setBlock(well, blockState('water'))
}

/** A trough of water, a pit that it falls into, the meeting place and lava. */
function buildGenerator(edit: Edit): void {
  const { x, y, z } = GENERATOR
  eachBlockIn([x - 3, y - 2, z - 1, x + 3, y + 1, z + 2], (pos) => edit.setBlock(pos, blockState('stone')))
  for (const pos of [GENERATOR, at(x - 1, y, z), at(x - 1, y - 1, z)]) edit.setBlock(pos, AIR)
  edit.setBlock(at(x - 2, y, z), blockState('water'))
  edit.setBlock(at(x + 1, y, z), blockState('lava'))
}

function buildLawn(edit: Edit): void {
  eachBlockIn([-11, GROUND, -8, -6, GROUND + 1, 9], (pos) => edit.setBlock(pos, blockState('grass_block')))
}

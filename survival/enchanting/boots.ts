import { blockState } from '../../data/index.ts'
import { enchantmentLevel } from '../../recipes/index.ts'
import { above, at, type BlockPos, blockPosOf, place, samePos } from '../../world/index.ts'
import { WORN_SLOTS } from '../inventory/inventory.ts'
import { wearArmour } from '../items/durability.ts'
import type { Player } from '../player/player.ts'
import { mayBuild } from '../player/reach.ts'

const MAX_FROST_RADIUS = 16
const SOUL_WEAR_CHANCE = 0.04

/** Frost Walker and Soul Speed, which act as their wearer steps from block to block. */
export class Boots {
  /** The level of Soul Speed that is at work. It lasts through a jump. */
  soulSpeed = 0
  private lastStep: BlockPos | undefined

  constructor(private readonly player: Player) {}

  tick(): void {
    const { player } = this
    const { game, world, body, inventory } = player
    const boots = inventory.get(WORN_SLOTS.feet)
    const [frost, soul] = [enchantmentLevel(boots, 'frost_walker'), enchantmentLevel(boots, 'soul_speed')]
    if (frost + soul === 0 || player.flying) this.soulSpeed = 0
    if (frost + soul === 0 || player.flying || !body.onGround) return void (this.lastStep = undefined)

    const { x, y, z } = body.position
    const floor = world.blockAt(blockPosOf(at(x, y - 0.500001, z)))
    this.soulSpeed = game.data.tags.has('block', 'soul_speed_blocks', floor.name) ? soul : 0
    const step = blockPosOf(body.position)
    if (this.lastStep && samePos(step, this.lastStep)) return
    this.lastStep = step
    if (frost > 0 && mayBuild(player)) this.freeze(step, Math.min(MAX_FROST_RADIUS, 2 + frost))
    if (this.soulSpeed > 0 && world.random('wear').chance(SOUL_WEAR_CHANCE * soul)) wearArmour(player, 'feet', 1)
  }

  /** The gate judges it as the player's building. */
  private freeze(step: BlockPos, radius: number): void {
    const { world, body } = this.player
    const [water, ice] = [blockState('water'), blockState('frosted_ice')]
    this.player.edit((edit) => {
      for (let x = step.x - radius; x <= step.x + radius; x++) {
        for (let z = step.z - radius; z <= step.z + radius; z++) {
          const pos = at(x, step.y - 1, z)
          if (Math.hypot(x + 0.5 - body.position.x, z + 0.5 - body.position.z) >= radius) continue
          if (world.blockAt(pos) !== water || !world.blockAt(above(pos)).isAir) continue
          const swimmers = world.entitiesIn([x, pos.y, z, x + 1, pos.y + 1, z + 1])
          if (!swimmers.some((entity) => entity.blocksBuilding)) edit.apply([place(pos, ice, { origin: 'placed' })])
        }
      }
    })
  }
}

import {
  at,
  type BlockPos,
  blockPosOf,
  type Edit,
  type EntityCategory,
  type EntityTraits,
  NATURE,
  shifted,
  type Verdict,
  type World,
} from '../../../../world/index.ts'
import { type BlockClick, defineBlocks } from '../../../blocks/behaviour.ts'
import { type EntityClick, Target } from '../../../entities/target.ts'
import type { Game } from '../../../game.ts'
import { defineItems } from '../../../items/behaviour.ts'
import type { Player } from '../../../player/player.ts'
import { cutLeads, handleAll } from './clicks.ts'
import { animalsLedBy, dropLead, leadReaches, tie } from './lead.ts'

/** Ticks between looks at whether an animal is still tied to it. */
const CHECK_TICKS = 10

const isFence = (name: string) => name.endsWith('_fence')
const knotPlace = ({ x, y, z }: BlockPos) => at(x + 0.5, y + 0.375, z + 0.5)

/** Where leads meet a fence. It holds no item and is not saved: the animals make it again. */
class Knot extends Target {
  constructor(game: Game, fence: BlockPos) {
    super('leash_knot', game.ids, knotPlace(fence))
  }

  override get category(): EntityCategory {
    return 'decoration'
  }

  traits(): EntityTraits {
    return {}
  }

  override tick({ world }: Edit): void {
    const idle = (world.round + this.id) % CHECK_TICKS === 0 && animalsLedBy(world, this).length === 0
    if (idle || !isFence(world.blockAt(blockPosOf(this.position)).name)) this.undo(world)
  }

  /** Shears cut every lead. Otherwise it takes the player's animals, or if there are none hands its own over. */
  override use(click: EntityClick): Verdict | undefined {
    const { player, hand } = click
    const { world, body } = player
    const tied = animalsLedBy(world, this)
    if (player.inventory.heldItem(hand) === 'shears') return cutLeads(click, tied)
    const taken = body.sneaking ? [] : tied.filter((animal) => leadReaches(animal, body.position))
    return (
      tether(player, blockPosOf(this.position)) ??
      handleAll(player, taken, () => {
        for (const animal of taken) tie(world, animal, body)
        world.playSound('item.lead.tied', this.position, { category: 'neutral' })
      })
    )
  }

  protected suffer(world: World): boolean {
    world.playSound('item.lead.untied', this.position, { category: 'neutral' })
    this.undo(world)
    return true
  }

  private undo(world: World): void {
    for (const mob of animalsLedBy(world, this)) dropLead({ mob, world })
    world.edit(NATURE, (edit) => edit.despawn(this))
  }
}

/** The one knot of a fence, made if need be. Undefined where there is no fence. */
export function knotOn({ game, world }: { readonly game: Game; readonly world: World }, fence: BlockPos) {
  if (!isFence(world.blockAt(fence).name)) return undefined
  const found = world.entitiesIn(shifted([0, 0, 0, 1, 1, 1], fence)).find((entity) => entity instanceof Knot)
  if (found) return found
  const knot = new Knot(game, fence)
  return world.edit(NATURE, (edit) => edit.spawn(knot)).ok ? knot : undefined
}

/** Ties to a fence the animals that a player leads. */
function tether(player: Player, fence: BlockPos): Verdict | undefined {
  const { world, body } = player
  if (!isFence(world.blockAt(fence).name)) return undefined
  const led = animalsLedBy(world, body).filter((animal) => leadReaches(animal, knotPlace(fence)))
  return handleAll(player, led, () => {
    const knot = knotOn(player, fence)
    if (!knot) return
    for (const animal of led) tie(world, animal, knot)
    world.playSound('item.lead.tied', knot.position, { category: 'neutral' })
  })
}

const hitch = ({ player, clicked }: BlockClick) => tether(player, clicked)

export const fences = defineBlocks(isFence, { use: hitch })
/** For a player who sneaks, and so passes the fence's own click by. */
export const leadItem = defineItems('lead', { useOn: hitch })

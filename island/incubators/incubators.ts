import { canReach, type EntityClick, type Hand, mayBuild, type Player, useUp } from '../../survival/index.ts'
import {
  ALLOWED,
  below,
  beside,
  type BlockPos,
  centreOf,
  type Direction,
  NATURE,
  packPos,
  refuse,
  type Verdict,
  withCount,
  type World,
} from '../../world/index.ts'
import type { Island } from '../island.ts'
import { can } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Brood } from './brood.ts'
import { mobOfEgg } from './carried-eggs.ts'
import { EGG_PREFIX, INCUBATOR, INCUBATORS, SPAWNER_PREFIX } from './data.ts'
import { dropDna } from './dna.ts'
import { Incubator, SAVED_AS } from './incubator.ts'
import { openIncubator } from './menu.ts'
import { spawnerItem } from './spawners.ts'

/** Blocks beyond a player's reach at which the menu stays open, as for a chest. */
const MENU_SLACK = 4

const incubatorsIn = ({ entities }: World) => [...entities].filter((entity) => entity instanceof Incubator)

/** What players do with incubators. Each use case checks again that the incubator stands and that they may. */
export class Incubators {
  constructor(private readonly sky: Skyblock) {
    sky.entityLoaders.set(SAVED_AS, (record) => Incubator.load(sky, record))
    sky.items.handle(INCUBATOR, { useOn: ({ player, hand, clicked, face }) => this.place(player, hand, clicked, face) })
    sky.items.handle(EGG_PREFIX, { use: () => refuse('incubator-egg-alone') })
    sky.items.handle(SPAWNER_PREFIX, spawnerItem)
    sky.guards.push(({ world }, action) => {
      const pushedIn = action.kind === 'place' && action.to.is('moving_piston') && this.standsAt(world, action.pos)
      return pushedIn ? refuse('cannot-build') : ALLOWED
    })
    sky.happened.on((event) => {
      if (event.kind === 'deed' && event.deed === 'kill') dropDna(sky, event)
    })
  }

  /** In all its worlds. */
  on({ places }: Island): Incubator[] {
    return places.flatMap(({ world }) => incubatorsIn(world))
  }

  standsAt(world: World, cell: BlockPos): boolean {
    const { x, y, z } = cell
    const near = world.entitiesIn([x, y, z, x + 1, y + 1, z + 1])
    return near.some((entity) => entity instanceof Incubator && packPos(entity.pos) === packPos(cell))
  }

  mayUse(player: Player, incubator: Incubator, permission: 'useMinions' | 'placeMinions' = 'useMinions'): boolean {
    const record = this.sky.loaded.of(player.world)?.record
    if (!record || !player.world.entities.has(incubator) || !canReach(player, incubator.pos, MENU_SLACK)) return false
    return can(record, player.id, permission) || this.sky.bypass.holds(player.id, record)
  }

  /** An egg in the hand goes in if there is room. Otherwise the menu opens. */
  clicked(incubator: Incubator, { player, hand }: EntityClick): Verdict {
    if (!this.mayUse(player, incubator)) return refuse('cannot-use')
    const slot = incubator.slots.indexOf(undefined)
    const from = player.inventory.slotOf(hand)
    if (slot >= 0 && mobOfEgg(player.inventory.get(from))) return this.insert(player, incubator, slot, from)
    openIncubator(this.sky, player, incubator)
    return ALLOWED
  }

  /** Moves one egg from the inventory's slot `from`. */
  insert(player: Player, incubator: Incubator, slot: number, from: number | undefined): Verdict {
    const { inventory, world, game } = player
    if (!this.mayUse(player, incubator)) return refuse('cannot-use')
    if (incubator.slots[slot]) return refuse('incubator-slot-changed')
    const stack = from === undefined ? null : inventory.get(from)
    const mob = mobOfEgg(stack)
    if (from === undefined || !stack || !mob) return refuse('incubator-no-egg')
    if (!this.sky.realm.progression.items.has(EGG_PREFIX + mob)) return refuse('incubator-unknown-egg')
    world.edit(NATURE, (edit) => incubator.setEgg(edit, slot, mob))
    inventory.set(from, withCount(stack, stack.count - 1))
    world.playSound('block.respawn_anchor.charge', centreOf(incubator.pos), { volume: 0.6, pitch: 1.4 })
    if (!player.invulnerable) game.report({ kind: 'deed', deed: 'incubate', player, what: EGG_PREFIX + mob, count: 1 })
    return ALLOWED
  }

  /** Gives the egg back, and its mobs vanish. */
  takeOut(player: Player, incubator: Incubator, brood: Brood): Verdict {
    if (!this.mayUse(player, incubator)) return refuse('cannot-use')
    const slot = incubator.slots.indexOf(brood)
    if (slot < 0) return refuse('incubator-slot-changed')
    if (!this.handOver(player, [EGG_PREFIX + brood.mob])) return refuse('incubator-inventory-full')
    player.world.edit(NATURE, (edit) => incubator.setEgg(edit, slot, undefined))
    return ALLOWED
  }

  pickUp(player: Player, incubator: Incubator): Verdict {
    if (!this.mayUse(player, incubator, 'placeMinions')) return refuse('cannot-break')
    const eggs = incubator.slots.flatMap((brood) => (brood ? EGG_PREFIX + brood.mob : []))
    if (!this.handOver(player, [INCUBATOR, ...eggs])) return refuse('incubator-inventory-full')
    player.world.edit(NATURE, (edit) => {
      for (const slot of incubator.slots.keys()) incubator.setEgg(edit, slot, undefined)
      edit.despawn(incubator)
    })
    player.world.playSound('block.beacon.deactivate', centreOf(incubator.pos))
    return ALLOWED
  }

  private place(player: Player, hand: Hand, clicked: BlockPos, face: Direction): Verdict {
    const { sky } = this
    const { world } = player
    const island = sky.homeUnder(player)
    if (!island) return refuse('incubator-not-home')
    if (!mayBuild(player) || !can(island.record, player.id, 'placeMinions')) return refuse('cannot-build')
    const limit = sky.realm.progression.of(INCUBATORS).perIsland
    const count = this.on(island).length + 1
    if (count > limit) return refuse('incubator-limit', { limit })

    const inPlants = player.game.data.tags.has('block', 'replaceable', world.blockAt(clicked).name)
    const incubator = new Incubator(sky, inPlants ? clicked : beside(clicked, face))
    if (!hasRoom(world, incubator) || sky.minions.standsAt(world, incubator.pos)) return refuse('incubator-no-place')
    const verdict = world.edit(NATURE, (edit) => edit.spawn(incubator))
    if (!verdict.ok) return verdict
    useUp({ player, hand })
    world.playSound('block.beacon.activate', centreOf(incubator.pos))
    player.say('good', 'incubator-placed', { count, limit })
    return verdict
  }

  /** All of them or none. */
  private handOver({ inventory }: Player, ids: readonly string[]): boolean {
    const trial = inventory.copy()
    const fitted = ids.every((id) => !trial.add(this.sky.items.stack(id)))
    if (fitted) inventory.adopt(trial)
    return fitted
  }
}

/** A dry, empty cell on a block, with nobody in it. */
function hasRoom(world: World, { pos, box }: Incubator): boolean {
  const { boxes, fluid } = world.blockAt(pos)
  if (!world.contains(pos) || boxes.length > 0 || fluid || world.blockAt(below(pos)).boxes.length === 0) return false
  return !world.entitiesIn(box).some(({ blocksBuilding }) => blocksBuilding)
}

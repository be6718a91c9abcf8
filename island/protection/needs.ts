import { blockEntityTypeOf, type BlockState } from '../../data/index.ts'
import { sourceOf } from '../../survival/index.ts'
import { type Action, type Entity, grown, type World } from '../../world/index.ts'
import type { IslandKind } from '../ports.ts'
import type { Permission } from './roles.ts'

/** Block entities that hold items. */
const CONTAINERS = new Set(
  `chest trapped_chest barrel shulker_box furnace smoker blast_furnace campfire brewing_stand hopper dropper dispenser
   crafter jukebox lectern chiseled_bookshelf shelf decorated_pot`.split(/\s+/),
)
const REDSTONE =
  /_(button|pressure_plate)$|^(lever|repeater|comparator|daylight_detector|note_block|redstone_wire|tripwire|target)$/

const WRECKERS = new Set(['piston', 'sticky_piston', 'tnt'])
/** A hopper would drain the container above it, and the others would throw out what a hopper brings them. */
const DRAINS = new Set(['hopper', 'dropper', 'dispenser'])

const holdsItems = ({ name }: BlockState) => CONTAINERS.has(blockEntityTypeOf(name) ?? '')

/** The permissions that a player needs for an action, all of them, and the refusal for one who lacks any. */
export interface Needs {
  readonly permissions: readonly Permission[]
  readonly reason: 'cannot-build' | 'cannot-break' | 'cannot-use' | 'cannot-hit' | 'cannot-drop'
}

const needs = (reason: Needs['reason'], ...permissions: Permission[]): Needs => ({ permissions, reason })

/** A new action does not compile until it has a case here. */
export function needsOf(action: Action, kind: IslandKind): Needs {
  switch (action.kind) {
    case 'place':
      // Pistons and TNT break blocks, full shulker boxes among them, with nobody's hand on them.
      if (WRECKERS.has(action.to.name)) return needs('cannot-build', 'place', 'break', 'containers')
      return DRAINS.has(action.to.name) ? needs('cannot-build', 'place', 'containers') : needs('cannot-build', 'place')
    case 'break':
    case 'blast':
      return holdsItems(action.from) ? needs('cannot-break', 'break', 'containers') : needs('cannot-break', 'break')
    case 'use':
      return needs('cannot-use', permissionToUse(action.from, action.to))
    case 'open':
    case 'take':
      return needs('cannot-use', 'containers')
    case 'drop':
    case 'pickUp':
      return needs('cannot-drop', 'items')
    case 'trade':
      return needs('cannot-use', 'trade')
    case 'launch':
      return needs('cannot-use', 'hit')
    case 'spawn':
      return needs('cannot-build', isMob(action) ? 'animals' : 'place')
    case 'handle':
      return needs('cannot-use', isMob(action) ? 'animals' : 'containers')
    case 'change':
      return needs('cannot-use', 'interact')
    case 'hurt': {
      const { category } = action.entity
      if (category === 'decoration') return needs('cannot-break', 'break', 'containers')
      if (isVillageFolk(action.entity)) return needs('cannot-hit', 'animals')
      return category === 'animal' && kind === 'society' ? needs('cannot-hit', 'animals') : needs('cannot-hit', 'hit')
    }
    case 'sky':
      return needs('cannot-use', 'settings')
  }
}

/** Whether the action may bring down a frame that holds an item, by taking its wall or its room. That is draining it. */
export function knocksDownItem(world: World, action: Action): boolean {
  if (!('to' in action) || action.from.boxes === action.to.boxes) return false
  const { x, y, z } = action.pos
  const near = world.entitiesIn(grown([x, y, z, x + 1, y + 1, z + 1], 0.05))
  return near.some((entity) => entity.category === 'decoration' && Boolean(entity.traits().item))
}

/** Whether the action adds a part that gives or carries power to a world with a dropper or a dispenser. Wires reach far. */
export const mayPowerDispenser = (world: World, action: Action): boolean =>
  action.kind === 'place' && sourceOf(action.to) !== null && world.countOf('dropper') + world.countOf('dispenser') > 0

/** Far harder to replace than a cow, so not everyone who may hit mobs may harm them. */
const isVillageFolk = (entity: Entity) =>
  ['villager', 'wandering_trader', 'iron_golem'].includes(entity.type) || entity.traits().converting === true

const isMob = ({ entity }: { entity: Entity }) => entity.category === 'animal' || entity.category === 'monster'

/** Making a block into another, wetting or draining it and writing on it are building. */
function permissionToUse(from: BlockState, to: BlockState): Permission {
  if (from.type !== to.type || from.fluid !== to.fluid || from.name.endsWith('_sign')) return 'place'
  return REDSTONE.test(from.name) ? 'redstone' : 'interact'
}

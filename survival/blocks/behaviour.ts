import type { z } from 'zod'
import type { BlockState, JsonObject } from '../../data/index.ts'
import type {
  BlockChange,
  BlockPos,
  Direction,
  Edit,
  Entity,
  ItemStack,
  Point,
  Slot,
  Verdict,
  World,
} from '../../world/index.ts'
import type { Game } from '../game.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'

/** A block as it stands, or as it would stand. */
export interface BlockSite {
  readonly game: Game
  readonly world: World
  readonly pos: BlockPos
  readonly state: BlockState
}

export interface BlockEvent extends BlockSite {
  readonly edit: Edit
}

/** A right click on a block. */
export interface BlockClick {
  readonly player: Player
  readonly hand: Hand
  readonly clicked: BlockPos
  readonly face: Direction
  /** The point hit, from the clicked block's corner. */
  readonly cursor: Point
}

/** `pos` is where the block goes. `state` is its default state, already waterlogged if it goes into a water source. */
export interface Placement extends BlockSite, BlockClick {
  readonly stack: ItemStack
}

/** The slots of a container's `items` as machines see them. `side` is the face of the container that they come through. */
export interface Hatch {
  readonly size: number
  /** By default all, in order. */
  slotsAt?(side: Direction): readonly number[]
  /** By default anything may go in, and anything come out. */
  admits?(site: BlockSite, slot: number, stack: ItemStack, side: Direction): boolean
  releases?(slot: number, stack: ItemStack, side: Direction): boolean
  /** The blocks that make one container with it, itself among them, in the order of their slots. */
  parts?(site: BlockSite): readonly BlockSite[]
  /** For a block that does more than keep `items` in its data. The gate has allowed what `write` is given. */
  read?(site: BlockSite): readonly Slot[]
  write?(event: BlockEvent, items: readonly Slot[]): void
}

/** A block holds only the hooks that it needs. Hardness, shape, light and drops are data. */
export interface BlockBehaviour {
  /** The blocks that a player's placement makes, or undefined if it cannot go there. By default, `state` at `pos`. */
  placement?(placement: Placement): readonly BlockChange[] | undefined
  /** Whether this block, which is `state` here, gives way to the held one. By default, if it is `#replaceable`. */
  givesWay?(placement: Placement): boolean
  /** Where the block goes instead of `pos`, or undefined for nowhere. */
  destination?(placement: Placement): BlockPos | undefined
  /** After a player has placed it. */
  placed?(event: BlockEvent & { readonly player: Player }): void
  /** Checked on placing and whenever a neighbour changes; a block that fails breaks and drops. */
  survives?(site: BlockSite): boolean
  /** The state that fits the neighbours, after the one on `side` changed: a fence's arms, a stair's corner. */
  reshape?(site: BlockSite, side: Direction): BlockState
  /** The other half of a door, bed or tall plant. */
  partner?(site: BlockSite): BlockPos
  /** The state whose loot a player gets with that tool, if not the one that stands there. */
  minedAs?(site: BlockSite, tool: Slot): BlockState
  /** What stands there once a player has mined it. By default air, or the water that it held. */
  leftBehind?(site: BlockSite, tool: Slot): BlockState

  /** A right click. Undefined lets the held item act instead; a refusal is told to the player. */
  use?(event: BlockEvent & BlockClick): Verdict | undefined

  /** Its `removed` hook will drop it, so it has no loot. */
  dropsItself?(site: BlockSite): boolean
  /** The block is new here, or has a new state. */
  changed?(event: BlockEvent): void
  neighbourChanged?(event: BlockEvent, side: Direction): void
  scheduledTick?(event: BlockEvent): void
  /** Which states get `randomTick`; by default all. */
  ticksRandomly?(state: BlockState): boolean
  randomTick?(event: BlockEvent): void
  /** Its random ticks are growth, so the world's `growth` multiplies them, and the time that it catches up. */
  readonly isPlant?: true

  /** The world did not run for that many ticks: do at once what they would have. For random ticks and block entities. */
  catchUp?(event: BlockEvent, ticks: number): void
  /** Undefined if bone meal is of no use here. Otherwise one is used up unless the verdict is a refusal. */
  boneMeal?(event: BlockEvent): Verdict | undefined

  /** Each tick in which a player or a mob reaches into the block, or stands on it if it is a whole cube. `edit` is the player's own, or nature's. */
  touched?(event: BlockEvent & { readonly entity: Entity }): void
  /** Likewise, when one comes down on top of it after falling that many blocks. */
  landedOn?(event: BlockEvent & { readonly entity: Entity }, distance: number): void
  /** It has come down as that entity, from so many blocks up. Returns what is left to land; air for nothing. */
  fell?(site: BlockSite & { readonly entity: Entity }, distance: number): BlockState

  /** An item or a projectile lies in the block. `edit` is nature's. */
  pressedBy?(event: BlockEvent): void
  /** A projectile has hit that face of it. `edit` is that of whoever sent it. */
  struck?(event: BlockEvent & { readonly entity: Entity }, point: Point, face: Direction): void
  /** A player has begun to dig it. */
  punched?(event: BlockEvent & { readonly player: Player }): void

  /** It is new here, or something that may power it has changed, beside it or through a solid block. Ask `isPowered`. */
  powerChanged?(event: BlockEvent): void
  /** Its data has been written. Called at once, with the writer's handle: it may only `wake`, `cue` and `schedule`. */
  dataChanged?(event: BlockEvent): void
  /** What a comparator reads from it, 0 to 15. */
  reading?(site: BlockSite): number
  /** How hoppers and droppers reach its `items`. */
  readonly hatch?: Hatch
  /** A dropped item has had a turn in this block or the one above. Called only while the world has a hopper. */
  itemNear?(event: BlockEvent, item: Entity & { readonly stack: ItemStack }): void

  /** Checks the block entity's data in a save. It must accept `{}`. */
  readonly data?: z.ZodType<JsonObject>
  /** The block is gone, however that came about, and this is what its block entity held. */
  removed?(event: BlockEvent, data: JsonObject): void
}

export interface BlockFamily {
  readonly matches: (name: string) => boolean
  readonly behaviour: BlockBehaviour
}

export type Names = string | readonly string[] | RegExp | ((name: string) => boolean)

export function nameMatcher(names: Names): (name: string) => boolean {
  if (typeof names === 'function') return names
  return names instanceof RegExp ? (name) => names.test(name) : (name) => [names].flat().includes(name)
}

/** Gives hooks to the blocks of those names. A block in several families has the hooks of all; the last one wins. */
export const defineBlocks = (names: Names, behaviour: BlockBehaviour): BlockFamily => ({
  matches: nameMatcher(names),
  behaviour,
})

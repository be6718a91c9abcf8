/** What the adapters may know of worlds: read-only views, the events that viewers get, and saved records. */
import type { BlockState, JsonObject } from '../data/index.ts'

export type { Json, JsonObject } from '../data/index.ts'

export interface Point {
  readonly x: number
  readonly y: number
  readonly z: number
}

/** A point with whole coordinates. */
export type BlockPos = Point

/** Where something stands and looks. Degrees: yaw 0 is south and 90 west; pitch 90 is straight down. */
export interface Pose extends Point {
  readonly yaw: number
  readonly pitch: number
}

export type Direction = 'down' | 'up' | 'north' | 'south' | 'west' | 'east'

/** A text component in the game's JSON form. A string is always literal text. */
export type Text = string | TextNode
export type TextNode = {
  readonly text?: string
  /** A key of the client's own language file, such as `container.chest`. */
  readonly translate?: string
  readonly with?: readonly Text[]
  readonly color?: string
  readonly bold?: boolean
  readonly italic?: boolean
  readonly underlined?: boolean
  readonly extra?: readonly Text[]
  readonly click_event?: { readonly action: 'run_command' | 'suggest_command'; readonly command: string }
  readonly hover_event?: { readonly action: 'show_text'; readonly value: Text }
}

/** Immutable, and plain JSON, so a stack is saved as it is and can be shared between slots, views and checkpoints. */
export type ItemStack = {
  readonly item: string
  /** At least 1. */
  readonly count: number
  /**
   * What differs from the item's defaults, as a data pack writes it but with short keys: `{ damage: 3 }`, or
   * `{ '!food': {} }` to remove one. Absent when nothing differs.
   */
  readonly components?: JsonObject
}
export type Slot = ItemStack | null

export interface Dimension {
  readonly name: 'overworld' | 'the_nether' | 'the_end'
  readonly minY: number
  readonly height: number
  readonly hasSkyLight: boolean
}

export type Weather = 'clear' | 'rain' | 'storm'

export interface WorldView {
  /** Unique to this world, and a valid id path: `lobby`, `island/<id>`. */
  readonly id: string
  readonly dimension: Dimension
  /** The biome, the hour and the weather can change while the world is shown. */
  readonly biome: string
  readonly weather: Weather
  /** Ticks that the world has run. */
  readonly age: number
  /** The sun's position in ticks; 6,000 is noon. It may exceed a day. */
  readonly dayTime: number
  readonly daylightCycle: boolean
  /** False while light is still spreading after a large change. Columns read meanwhile may have stale light. */
  readonly lightSettled: boolean
  /** Undefined where there is only air and no light to send, which is nearly everywhere. */
  columnView(chunkX: number, chunkZ: number): ColumnView | undefined
}

export type HeightmapKind = 'world_surface' | 'motion_blocking' | 'motion_blocking_no_leaves'

/** The same object for as long as the world is loaded. Its arrays are live: read them at once and never write. */
export interface ColumnView {
  /** Changes whenever anything below does. */
  readonly revision: number
  /** State ids at `y << 8 | z << 4 | x`, or undefined for all air. Section 0 is the world's lowest. */
  blocks(section: number): Uint16Array | undefined
  /**
   * Light in the wire's nibble layout, for sections -1 to one above the top. As in vanilla it is given only within
   * one section of a block; the client derives the rest. `sky` is undefined in a dimension without sky light.
   */
  light(section: number): { readonly sky: Uint8Array | undefined; readonly block: Uint8Array } | undefined
  /** At `z << 4 | x`, one more than the highest matching block, counted from the world's floor; 0 for none. */
  heightmap(kind: HeightmapKind): Uint16Array
  blockEntities(): Iterable<BlockEntity>
}

/** Immutable; a change replaces it. `data` is `{}` until something is stored. It may hold what clients must not see. */
export type BlockEntity = { readonly pos: BlockPos; readonly type: string; readonly data: JsonObject }

export type EquipmentSlot = 'mainhand' | 'offhand' | 'feet' | 'legs' | 'chest' | 'head'
export type Equipment = Readonly<Record<EquipmentSlot, Slot>>

export type StandPart = 'head' | 'body' | 'leftArm' | 'rightArm' | 'leftLeg' | 'rightLeg'

/** How an entity looks. Each type has only the traits that apply to it, and always the same ones. */
export interface EntityTraits {
  readonly sneaking?: boolean
  readonly sprinting?: boolean
  readonly invisible?: boolean
  readonly onFire?: boolean
  readonly pose?: 'standing' | 'crouching' | 'swimming' | 'sleeping' | 'dying'
  /** Shown when aimed at. Null for none. */
  readonly customName?: Text | null
  /** The name is shown without aiming at it, even on an invisible armour stand. */
  readonly nameVisible?: boolean
  /** Ticks of breath, up to 300. A client reads its own player's from here. */
  readonly air?: number
  /** Players and mobs. A client plays the death of one whose health is 0. */
  readonly health?: number
  /** The hand that eats, draws or blocks; null for none. */
  readonly usingHand?: 'mainhand' | 'offhand' | null
  /** The colours, as 0xRRGGBB, of the swirls that effects give off. An arrow shows the first on its tip. */
  readonly effectColours?: readonly number[]
  /** The head of the bed that it lies in; null for none. */
  readonly sleepingAt?: BlockPos | null
  /** Players: the golden hearts. */
  readonly absorption?: number
  /** Mobs: arms raised to attack. */
  readonly aggressive?: boolean
  /** Zombies, piglins, villagers and animals. */
  readonly baby?: boolean
  /** Cows, pigs and chickens: `temperate`, `warm` or `cold`. */
  readonly variant?: string
  /** Sheep. The colour is a dye's name. */
  readonly wool?: { readonly colour: string; readonly sheared: boolean }
  /** Villagers and zombie villagers. `type` is such as `plains`, `profession` such as `none` or `farmer`, `level` 1 to 5. */
  readonly villager?: { readonly type: string; readonly profession: string; readonly level: number }
  /** Villagers and wandering traders shake their heads while it is true. */
  readonly unhappy?: boolean
  /** Zombie villagers tremble while they are being cured. */
  readonly converting?: boolean
  /** Iron golems. A client draws their cracks from `health`, out of 100. */
  readonly playerMade?: boolean
  /** Piglins. One that is not immune trembles outside the Nether. One with gold in its off hand admires it. */
  readonly immune?: boolean
  readonly chargingCrossbow?: boolean
  readonly dancing?: boolean
  /** Creepers. */
  readonly swelling?: boolean
  /** Creepers, and blazes that are alight to shoot. */
  readonly charged?: boolean
  /** Shulkers: how far the shell is open, 0 to 100. */
  readonly peek?: number
  /** Spiders. */
  readonly climbing?: boolean
  /** Endermen; null for empty hands. */
  readonly carried?: BlockState | null
  readonly screaming?: boolean
  /** Witches. */
  readonly drinking?: boolean
  /** Slimes and magma cubes: 1, 2 or 4. */
  readonly size?: number
  /** Armour stands. */
  readonly stand?: {
    readonly small: boolean
    readonly arms: boolean
    readonly basePlate: boolean
    /** It has no box: it cannot be clicked, and its name hangs just above its position. */
    readonly marker?: boolean
    /** Degrees round each axis. A part that is left out stays as the client has it. */
    readonly poses?: Readonly<Partial<Record<StandPart, Point>>>
  }
  /** Item frames and paintings: the side that shows. A frame's item is turned by `rotation`, 0 to 7. */
  readonly facing?: Direction
  readonly rotation?: number
  readonly painting?: string
  /** Area effect clouds. The colour is 0xRRGGBB. A waiting one is drawn as a point. */
  readonly cloud?: { readonly radius: number; readonly colour: number; readonly waiting: boolean }
  /** Boats: who sits in it, front seat first. A player in the front seat steers. */
  readonly passengerIds?: readonly number[]
  readonly paddles?: { readonly left: boolean; readonly right: boolean }
  /** A boat rocks to one side (1 or -1) after a blow. Clients count `ticks` and `damage` down by themselves. */
  readonly rocking?: { readonly ticks: number; readonly side: number; readonly damage: number }
  /** Primed TNT: ticks left. */
  readonly fuse?: number
  /** Arrows. */
  readonly critical?: boolean
  readonly inGround?: boolean
  /** Projectiles: the entity that sent it. A client discards a fishing bobber whose owner it does not know. */
  readonly ownerId?: number
  /** Fishing bobbers: the entity on the hook or null, and whether a fish bites. */
  readonly hookedId?: number | null
  readonly biting?: boolean
  /** The entity that holds its lead; null for none. */
  readonly leashHolderId?: number | null
  /** Players: the client's bit mask of skin layers. */
  readonly skinParts?: number
  readonly leftHanded?: boolean
  /** Dropped and thrown items, potions, fireballs, and item frames, where it may be null. */
  readonly item?: Slot
  /** Falling blocks: what falls. */
  readonly block?: BlockState
  /** Where a falling block began, or the block that a frame or painting hangs in. */
  readonly origin?: BlockPos
  /** Experience orbs: the points that decide its size. */
  readonly experience?: number
}

export interface EntityView {
  /** Above 0, and unique in the process. */
  readonly id: number
  readonly uuid: string
  readonly type: string
  readonly position: Point
  /** Blocks a tick. */
  readonly velocity: Point
  readonly yaw: number
  readonly headYaw: number
  readonly pitch: number
  readonly onGround: boolean
  traits(): EntityTraits
  equipment(): Equipment | undefined
}

export type SoundCategory = 'block' | 'record' | 'player' | 'neutral' | 'hostile' | 'ambient' | 'master'

/** Short animations that a client plays on an entity. `poof` is the smoke of a spawn or a death. */
export type EntityCue =
  | 'death'
  | 'poof'
  | 'love'
  | 'eatGrass'
  | 'finishUsing'
  | 'teleport'
  | 'witchMagic'
  | 'wobble'
  | 'shatter'
  | 'reelIn'
  | 'critical'
  | 'wakeUp'
  /** The sparks of a blow with an enchanted weapon. */
  | 'enchantedHit'
  /** Villagers: hearts (`love` is for animals), green sparks, and storm clouds. */
  | 'hearts'
  | 'happy'
  | 'angry'
  /** Zombie villagers: the sound of the golden apple. */
  | 'curing'
  /** Iron golems. */
  | 'attack'

/** Particles with their sound, which a client plays at a block. */
export type BlockCue =
  | 'boneMeal'
  | 'composter'
  | 'spawner'
  | 'extinguish'
  | 'waxOn'
  | 'waxOff'
  | 'scrape'
  | 'splash'
  | 'instantSplash'
  | 'dispense'
  | 'dispenseFail'
  | 'dispenseLaunch'
  | 'dispenseSmoke'
  | 'fireChargeShot'
  | 'torchBurnout'
  | 'brewed'
  | 'anvilUsed'
  | 'anvilBroken'
  | 'anvilLanded'
  | 'grindstoneUsed'
  | 'zombieInfected'
  | 'zombieCured'
  | 'dripstoneDrip'
  | 'lavaDripped'
  | 'waterDripped'
  | 'evaporate'
  | 'endFrameFilled'
  | 'chorusGrew'
  | 'chorusDied'
  /** Heard wherever `pos` is, so give it to the traveller's client alone, after `enterWorld`. */
  | 'portalTravel'

export type WorldEvent =
  /** One section's changes. `section` is in section coordinates, and cells are `y << 8 | z << 4 | x`. */
  | { kind: 'blocks'; section: Point; cells: readonly number[]; states: readonly number[] }
  | { kind: 'blockEntity'; entity: BlockEntity }
  /** Clients relight their own chunks, so this matters only to one that lacks a neighbour of the column. */
  | { kind: 'light'; chunkX: number; chunkZ: number }
  /**
   * A block's own animation. A chest's, ender chest's or shulker box's lid is action 1, with the number of lookers as
   * its value. A note block's note is action 0: it has no sound of its own. A piston's are 0 to push, 1 to pull and
   * 2 to draw back without its block, with its side as the value; the client then moves the blocks as it has them, so
   * it must get this before their changes.
   */
  | { kind: 'blockAction'; pos: BlockPos; block: BlockState; action: number; value: number }
  /** Stage 0 to 9, or -1 to clear. */
  | { kind: 'cracks'; diggerId: number; pos: BlockPos; stage: number }
  | { kind: 'blockBroken'; pos: BlockPos; block: BlockState }
  | { kind: 'lavaFizzed'; pos: BlockPos }
  /**
   * `data` is the count for bone meal, 1 for a composter that rose, a splash's colour, and the side that a dispenser
   * smokes from: 0 to 5 for down, up, north, south, west and east.
   */
  | { kind: 'blockCue'; cue: BlockCue; pos: BlockPos; data: number }
  /** Only particles that take no options. A count of 0 sends one, moving at `spread` times `speed`. */
  | { kind: 'particles'; particle: string; at: Point; spread: Point; speed: number; count: number }
  /** The sound and the smoke. It pushes nobody. */
  | { kind: 'explosion'; at: Point; radius: number; blockCount: number }
  | { kind: 'sound'; sound: string; category: SoundCategory; at: Point; volume: number; pitch: number }
  | { kind: 'entityAppeared'; entity: EntityView }
  | { kind: 'entityGone'; id: number }
  /** `from` is the position that viewers last got. `exact` asks for an absolute position, to undo drift. */
  | { kind: 'entityMoved'; entity: EntityView; from: Point; moved: boolean; turned: boolean; exact: boolean }
  | { kind: 'entityVelocity'; entity: EntityView }
  | { kind: 'entityTraits'; entity: EntityView }
  | { kind: 'entityEquipment'; entity: EntityView }
  | { kind: 'entityCue'; id: number; cue: EntityCue }
  /** The red flash, and for a player's own client the flinch. `damageType` is an id such as `mob_attack`. */
  | { kind: 'entityHurt'; id: number; damageType: string; attackerId?: number; directId?: number }
  | { kind: 'armSwung'; id: number; hand: 'mainhand' | 'offhand' }
  | { kind: 'equipmentBroke'; id: number; slot: EquipmentSlot }
  | { kind: 'itemCollected'; id: number; collectorId: number; count: number }

export interface Viewer {
  /**
   * Every viewer gets the same event object in turn, so an adapter can encode it once. Block events come whether or
   * not the viewer holds the chunk; entity events come only for entities that it was shown, and for its own.
   */
  see(event: WorldEvent): void
  /** Whether the viewer holds that column by now. Entities appear only in columns that it holds. */
  hasChunk(chunkX: number, chunkZ: number): boolean
}

/** `placed` is by a player, and `generated` by lava and water. Other blocks have no origin. */
export type BlockOrigin = 'placed' | 'generated'

/** For each origin that a section has, 512 bytes: bit `cell & 7` of byte `cell >> 3`. */
export type OriginBits = Partial<Record<BlockOrigin, Uint8Array>>

/** Records hold names, never numeric ids. They are copies or immutable, so they can be written at leisure. */
export interface SectionRecord {
  /** Section coordinate: the block's y divided by 16. */
  y: number
  /** Block states such as `oak_log[axis=y]`. */
  palette: string[]
  /** 4,096 indexes into the palette. */
  cells: Uint16Array
  origins?: OriginBits
}

export interface ChunkRecord {
  x: number
  z: number
  sections: SectionRecord[]
  blockEntities: BlockEntity[]
  marks: { pos: BlockPos; mark: string }[]
}

export interface EntityRecord {
  type: string
  uuid: string
  position: Point
  velocity: Point
  data: JsonObject
}

export interface WorldRecord {
  id: string
  dimension: Dimension['name']
  biome: string
  seed: number
  age: number
  dayTime: number
  /** `until` is an age of the world. Absent until the first spell has been rolled. */
  weather?: { kind: Weather; until: number }
  /** Milliseconds since 1970, for catching up with the time away. Absent in format 1. */
  savedAt?: number
  entities: EntityRecord[]
  /** In the order in which they run. `target` is the block's or fluid's name. */
  ticks: { pos: BlockPos; kind: 'block' | 'fluid'; target: string; delay: number }[]
  /** Changed blocks whose neighbours have not reacted yet. */
  updates: BlockPos[]
  /** What redstone has yet to do; absent if nothing. See circuits.ts. */
  circuits?: {
    /** The priority that the present beat has reached; absent between beats. */
    phase?: number
    /** In the order in which they run. `delay` is in beats, and 0 for the present one. */
    cues: { pos: BlockPos; target: string; delay: number; priority: number }[]
    /** Parts that have yet to look at their power, the next one first. */
    woken: BlockPos[]
  }
}

/** A whole world when loaded; in a checkpoint, only the chunks that changed. A chunk with no sections is empty. */
export interface SavedWorld {
  world: WorldRecord
  chunks: ChunkRecord[]
}

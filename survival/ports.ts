/** What the adapters may know of players: the intents that come in, the client that shows the game, and the record. */
import type { BookListing, GameData } from '../recipes/index.ts'
import type {
  BlockPos,
  Direction,
  ItemStack,
  JsonObject,
  Point,
  Pose,
  Slot,
  Text,
  Viewer,
  WorldView,
} from '../world/ports.ts'

export type { BookListing, GameData, Ingredient, RecipeDisplay, SlotDisplay } from '../recipes/index.ts'

export type GameMode = 'survival' | 'creative' | 'adventure' | 'spectator'
export type Difficulty = 'peaceful' | 'easy' | 'normal' | 'hard'
export type Hand = 'mainhand' | 'offhand'

export interface Profile {
  /** A UUID, with dashes, in lower case. */
  readonly id: string
  readonly name: string
  /** The skin, as the authentication server signed it. */
  readonly properties: readonly { name: string; value: string; signature?: string }[]
}

export interface ClientOptions {
  readonly locale: string
  readonly skinParts: number
  readonly leftHanded: boolean
}

export interface HeldKeys {
  readonly forward: boolean
  readonly backward: boolean
  readonly left: boolean
  readonly right: boolean
  readonly jump: boolean
  readonly sneak: boolean
  readonly sprint: boolean
}

/** One click in the open window, or in the inventory when none is open. Slots are numbered as the game numbers them. */
export type Click =
  | { type: 'pick'; slot: number; button: 'left' | 'right' }
  | { type: 'dropCursor'; button: 'left' | 'right' }
  | { type: 'shift'; slot: number }
  /** A number key (hotbar 0 to 8) or the off-hand key. */
  | { type: 'swap'; slot: number; with: number | 'offhand' }
  | { type: 'clone'; slot: number }
  | { type: 'throw'; slot: number; all: boolean }
  | { type: 'drag'; stage: 'start' | 'add' | 'end'; slot: number; button: 'left' | 'right' | 'middle' }
  /** A double click. */
  | { type: 'collect'; slot: number; reverse: boolean }

/** What a player asks for. Numbers are finite and enums valid; whether it is allowed is for the game to say. */
export type Intent =
  | { kind: 'move'; position?: Point; look?: { yaw: number; pitch: number }; onGround: boolean }
  /** Where the client has moved the boat that its player steers. Its `move` intents then hold only a look. */
  | { kind: 'moveVehicle'; pose: Pose; onGround: boolean }
  | { kind: 'paddle'; left: boolean; right: boolean }
  /** The inventory key, pressed in a chest boat. */
  | { kind: 'openVehicle' }
  | { kind: 'keys'; keys: HeldKeys }
  | { kind: 'sprint'; sprinting: boolean }
  | { kind: 'fly'; flying: boolean }
  /** The client has left its loading screen. */
  | { kind: 'loaded' }
  /** `PlayerClient.options` changed. */
  | { kind: 'options' }
  | { kind: 'dig'; stage: 'start' | 'cancel' | 'finish'; pos: BlockPos }
  /** `cursor` is the point hit, from the block's corner. */
  | { kind: 'useOn'; hand: Hand; pos: BlockPos; face: Direction; cursor: Point }
  | { kind: 'useItem'; hand: Hand; yaw: number; pitch: number }
  /** The use button was let go while eating, drawing or blocking. */
  | { kind: 'releaseItem' }
  /** A right click on an entity. `at` is the point hit, from its position. */
  | { kind: 'useEntity'; entityId: number; hand: Hand; at: Point }
  | { kind: 'leaveBed' }
  /** The button of the death screen. */
  | { kind: 'respawn' }
  | { kind: 'swing'; hand: Hand }
  | { kind: 'attack'; entityId: number }
  | { kind: 'selectSlot'; slot: number }
  | { kind: 'dropHeld'; all: boolean }
  | { kind: 'swapHands' }
  | { kind: 'pickBlock'; pos: BlockPos }
  | { kind: 'click'; click: Click }
  | { kind: 'closeWindow' }
  /** A button of the open window, such as one of a stonecutter's recipes. */
  | { kind: 'windowButton'; button: number }
  /** The anvil's text field, after each key. At most 50 characters, with no control characters and no section sign. */
  | { kind: 'renameItem'; name: string }
  /** A click on one of a merchant's offers. `index` is 0 or more. */
  | { kind: 'selectTrade'; index: number }
  /** The beacon's tick button. Each is the name of an effect, any effect, or null for none. */
  | { kind: 'setBeacon'; primary: string | null; secondary: string | null }
  /** A click in the recipe book of the open window. `listing` is a `BookListing.index`; `all` is a shift-click. */
  | { kind: 'placeRecipe'; listing: number; all: boolean }
  /** The player has looked at a new recipe. */
  | { kind: 'recipeSeen'; listing: number }
  | { kind: 'bookSettings'; book: BookKind; open: boolean; filtering: boolean }
  /** `slot` is a hotbar slot, or 40 for the off hand. A title signs the book. At most 100 pages of 1,024 characters. */
  | { kind: 'editBook'; slot: number; pages: readonly string[]; title?: string }
  /** A slot of the inventory window, 1 to 45, or -1 to throw the stack. */
  | { kind: 'creativeSlot'; slot: number; stack: Slot }
  /** The creative inventory offered an item with a component that the server cannot hold. */
  | { kind: 'unsupportedItem'; component: string }
  | { kind: 'editSign'; pos: BlockPos; front: boolean; lines: readonly string[] }
  | { kind: 'changeGameMode'; mode: GameMode }
  /** At most 256 characters, with no control characters and no section sign. */
  | { kind: 'chat'; message: string }
  /** Without the slash. */
  | { kind: 'command'; line: string }
  /** `line` is as typed, with its slash. */
  | { kind: 'complete'; requestId: number; line: string }

/** `ticks` is what is left when it is sent, or -1 for no end. Level I is amplifier 0. */
export interface ShownEffect {
  readonly effect: string
  readonly amplifier: number
  readonly ticks: number
  /** It gives off no swirls, and has no icon in the corner of the screen. */
  readonly hidden?: boolean
}

/** A square wall round the middle of a world. A client draws a red one only while it shrinks. */
export interface Border {
  readonly size: number
  readonly red: boolean
  readonly warningBlocks: number
  readonly warningSeconds: number
}

/** The panel at the right edge of the screen. Lines run from the top, and those after the 15th are left out. */
export interface SidebarView {
  readonly title: Text
  readonly lines: readonly Text[]
}

export interface BossBar {
  /** Tells a bar from the player's others. */
  readonly id: string
  readonly title: Text
  /** 0 to 1. */
  readonly progress: number
  readonly colour: 'pink' | 'blue' | 'red' | 'green' | 'yellow' | 'purple' | 'white'
}

export interface PlayerStatus {
  readonly gameMode: GameMode
  readonly flying: boolean
  readonly mayFly: boolean
  /** 0 to 4. */
  readonly operatorLevel: number
  /** 0 to 8. */
  readonly heldSlot: number
  /** The same object until it changes. `progress` is 0 to 1, towards the next level. */
  readonly experience: { readonly level: number; readonly progress: number; readonly total: number }
  /** Only recipes in the player's book can be crafted. */
  readonly limitedCrafting: boolean
  /** 20 is ten hearts. At 0 the client shows the death screen. */
  readonly health: number
  /** 0 to 20. */
  readonly food: number
  readonly saturation: number
  /** The same array until an effect begins, ends or is replaced. Clients count the ticks down by themselves. */
  readonly effects: readonly ShownEffect[]
  /**
   * What a client needs to draw and predict, by attribute id: `attack_speed`, `armor`, `max_health`, `movement_speed`
   * (without the sprint, which the adapter adds). The same object, with the same keys, until a value changes.
   */
  readonly attributes: Readonly<Record<string, number>>
  readonly difficulty: Difficulty
}

export type WindowValue = number | string | null

export type BookKind = 'crafting' | 'furnace' | 'blast_furnace' | 'smoker'
export type BookSettings = Readonly<Record<BookKind, { readonly open: boolean; readonly filtering: boolean }>>

/** News of one map. What is absent stays as the client has it. */
export interface MapUpdate {
  readonly id: number
  /** 0 to 4. */
  readonly scale: number
  readonly locked: boolean
  /** `type` names a map decoration, such as `player`. x and y are -128 to 127, and rotation 0 to 15. */
  readonly markers?: readonly { type: string; x: number; y: number; rotation: number }[]
  /** A rectangle of the 128 x 128 pixels, row by row, in the game's map colours. */
  readonly patch?: { x: number; y: number; width: number; height: number; pixels: Uint8Array }
}

/**
 * A client works out the count of the first cost by itself: `cost.count`, plus `specialPrice`, plus
 * `cost.count * demand * priceMultiplier` rounded down if that is above 0; at least 1 and at most a stack.
 */
export interface TradeOffer {
  /** A cost's components must be on the stack that pays it. */
  readonly cost: ItemStack
  readonly secondCost?: ItemStack
  readonly result: ItemStack
  /** It is crossed out once `uses` reaches `maxUses`. */
  readonly uses: number
  readonly maxUses: number
  /** What the merchant gains. */
  readonly xp: number
  readonly specialPrice: number
  readonly priceMultiplier: number
  readonly demand: number
}

export interface Offers {
  /** Those after the 64th are left out. */
  readonly trades: readonly TradeOffer[]
  /** 1 to 5. */
  readonly level: number
  readonly experience: number
  /** The level and its bar are drawn; false for a wandering trader. */
  readonly showsLevel: boolean
  readonly restocks: boolean
}

/** Another server, and the ticket that the client is to show there: at most 5,120 bytes of UTF-8. */
export interface Transfer {
  readonly host: string
  readonly port: number
  readonly ticket: string
}

/** An entry of the player list. */
export interface ListedPlayer {
  readonly profile: Profile
  readonly gameMode: GameMode
  /** Milliseconds. */
  readonly latency: number
  readonly showHat: boolean
}

export type ArgumentParser =
  | { type: 'word' | 'greedy' | 'block_pos' | 'vec3' | 'rotation' | 'block_state' | 'block_predicate' }
  | { type: 'item_stack' | 'item_predicate' | 'gamemode' | 'game_profile' }
  | { type: 'integer'; min?: number; max?: number }
  | { type: 'time'; min: number }
  | { type: 'entity'; single: boolean; playersOnly: boolean }

/** A plain description of the command tree. One node may be the child of several. */
export interface CommandNode {
  readonly name: string
  /** Absent for a literal. */
  readonly parser?: ArgumentParser
  /** The client asks the server for this argument's suggestions. */
  readonly askServer?: boolean
  readonly executable: boolean
  readonly children: readonly CommandNode[]
}

export interface Suggestions {
  /** Where in the typed line the matches begin; they replace the rest of it. */
  readonly start: number
  readonly matches: readonly string[]
}

export type SignSide = { readonly lines: readonly string[]; readonly color: string; readonly glowing: boolean }

/** The data of `sign` and `hanging_sign` block entities. An absent side is blank. Lines are plain text. */
export type SignData = { readonly front?: SignSide; readonly back?: SignSide; readonly waxed?: boolean }

export interface Arrival {
  readonly world: WorldView
  readonly entityId: number
  readonly pose: Pose
  readonly spawn: BlockPos
  readonly status: PlayerStatus
  /** The world is there to show a moving picture: no sidebar, boss bar, title or border is drawn in it. */
  readonly bare?: boolean
}

/** One player's screen and keyboard. Calls never throw or block; after the connection ends they do nothing. */
export interface PlayerClient extends Viewer {
  readonly profile: Profile
  readonly options: ClientOptions
  /** Milliseconds, by the keep-alive. */
  readonly latency: number
  /** Intents that came before the end can still be taken. */
  readonly connected: boolean
  /** It has yet to take up about a second's worth of a moving picture, so further frames are better skipped. */
  readonly behind: boolean
  /** The IP address that it came from; behind Velocity, as the proxy saw it. */
  readonly address: string
  /** The client says that another server sent it here. */
  readonly transferred: boolean
  /** What it holds from `transfer`, if it was transferred. A client can forge or repeat it. At most 5,120 bytes. */
  readonly ticket: string | undefined

  /**
   * The next intent that still applies: moves from before the last teleport was confirmed, and clicks in a window
   * that has since closed, are passed over. The game takes them all each tick.
   */
  nextIntent(): Intent | undefined

  /**
   * Joins the game or changes world, which must differ from the current one. Closes any window, and forgets chunks,
   * entities and slots. Comes before any other call, `kick`, `transfer` and `connectTo` aside.
   */
  enterWorld(arrival: Arrival): void
  /** Seats the player on an entity that they were shown, until they enter another world. They cannot get off. */
  ride(vehicleId: number): void
  /** Puts the boat that the player steers back where the game has it. */
  correctVehicle(pose: Pose): void
  /** Within the world; it also stops the player's motion. */
  teleport(pose: Pose): void
  /** Brings a dead player back in the same world. The client keeps its chunks and entities, but forgets its status and slots. */
  respawn(pose: Pose, status: PlayerStatus): void
  /** The death screen's line. */
  showDeath(message: Text): void
  /** Sets the player's own motion, in blocks a tick. */
  push(velocity: Point): void
  /** Tilts the view away from a blow. Degrees: 0 is from the player's left, and 90 from ahead. */
  showFlinch(direction: number): void
  /** Greys an item out for a while. */
  showCooldown(item: string, ticks: number): void
  /** Undefined takes it away, as does entering a world. */
  showBorder(border: Border | undefined): void
  /** Where compasses point, until the next world. */
  showSpawn(spawn: BlockPos): void
  /** Where the player now is, so that the chunks around them are sent. */
  follow(position: Point): void
  /** Sends what differs from what the client believes; `force` sends all of it. */
  showStatus(status: PlayerStatus, force?: boolean): void

  /** `menu` is the game's name for the screen: `generic_9x3`, `crafting`. It replaces any open window. */
  openWindow(menu: string, title: Text): void
  closeWindow(): void
  /**
   * Every slot of the open window, or the 46 of the inventory. The adapter sends what differs from what the client
   * believes, counting what the client claimed in its clicks; `force` sends all of it.
   */
  showSlots(slots: readonly Slot[], cursor: Slot, force?: boolean): void
  /**
   * The open window's numbers, such as a furnace's bars, in the game's order. The adapter sends those that differ,
   * and keeps them within 16 bits. Give an `enchantment` window's three clues and a `beacon`'s two effects by name,
   * or as null for none.
   */
  showWindowValues(values: readonly WindowValue[]): void
  /** Fills the list of the open `merchant` window. */
  showOffers(offers: Offers): void
  openSignEditor(pos: BlockPos, front: boolean): void
  /** Opens the written book in that hand. */
  openBook(hand: Hand): void
  showMap(update: MapUpdate): void

  /**
   * What stations accept and what the stonecutter offers, and the tags if they differ from those that the client has.
   * Called after the first `enterWorld`, and whenever packs are reloaded.
   */
  showGameData(data: GameData): void
  /** `replace` first empties the client's book. `notify` shows the pop-up, and `highlight` marks the recipe as new. */
  showRecipes(entries: readonly { listing: BookListing; notify: boolean; highlight: boolean }[], replace: boolean): void
  hideRecipes(listings: readonly BookListing[]): void
  showBookSettings(settings: BookSettings): void
  /** Shows in the open window what a recipe needs. */
  showGhostRecipe(listing: BookListing): void

  showMessage(text: Text): void
  showActionBar(text: Text): void
  /** Large, in the middle of the screen, for five seconds. */
  showTitle(title: Text, subtitle: Text): void
  /** Undefined takes it away. The adapter sends what differs, and it outlasts a change of world. */
  showSidebar(sidebar: SidebarView | undefined): void
  /** All of the player's bars, at most 16; a new one goes below the others. Sent and kept as the sidebar is. */
  showBossBars(bars: readonly BossBar[]): void
  /** Whether those who bump into the player push them, as at first. It outlasts a change of world. */
  setPushable(pushable: boolean): void
  /** The same array for every player who has the same commands. */
  showCommands(roots: readonly CommandNode[]): void
  showSuggestions(requestId: number, line: string, suggestions: Suggestions): void
  /** Adds to the player list, or updates game mode, latency and hat. The same array goes to each client in turn. */
  listPlayers(change: 'add' | 'update', players: readonly ListedPlayer[]): void
  unlistPlayers(ids: readonly string[]): void

  kick(reason: Text): void
  /** Sends the client to another server, and ends the connection. */
  transfer(to: Transfer): void
  /**
   * Asks the proxy to move the client to the server of that name. If it does, the connection ends; if not, nothing
   * tells. A client that had entered no world can enter none here after this, so `kick` it if it stays.
   */
  connectTo(serverName: string): void
  /** Ends the tick: sends due chunks and acknowledges the digs and uses taken, all in one write. */
  flush(): void
}

export interface PlayerRecord {
  id: string
  name: string
  /** Set by `/lang`; otherwise the client's locale decides. */
  language?: 'pl' | 'en'
  worldId: string
  pose: Pose
  gameMode: GameMode
  flying: boolean
  heldSlot: number
  /** Hotbar 0 to 8, main 9 to 35, feet 36, legs 37, chest 38, head 39, off hand 40. */
  inventory: Slot[]
  /** The player's other items: the cursor, crafting grids, and what is waiting for room in the inventory. */
  loose: ItemStack[]
  /** Points in all; absent for none. */
  experience?: number
  /** The slots of their ender chest, without the empty ones at the end; absent if it is empty. */
  enderChest?: Slot[]
  /** Decides what enchanting tables offer them. */
  enchantmentSeed?: number
  /** Health, hunger, effects and the like; absent for a player in full health. The game checks its shape. */
  vitals?: JsonObject
  /** Milliseconds since 1970. */
  lastSeen: number
}

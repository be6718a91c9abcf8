/** The packets that we decode with the library, and the fields that we use. Enums and flag sets are plain numbers. */
import type { BlockPos, Point, Pose } from '../../world/ports.ts'

export interface Settings {
  locale: string
  viewDistance: number
  skinParts: number
  mainHand: number
}

/** A stack as a client reports it in a click: its components are hashed. */
export interface HashedSlot {
  itemId: number
  itemCount: number
  components: unknown[]
  removeComponents: unknown[]
}

export interface WindowClick {
  windowId: number
  stateId: number
  slot: number
  mouseButton: number
  mode: number
  changedSlots: { location: number; item: HashedSlot | undefined }[]
  cursorItem: HashedSlot | undefined
}

export interface Serverbound {
  'handshaking/set_protocol': { protocolVersion: number; serverHost: string; nextState: number }
  'status/ping': { time: bigint }
  'login/login_start': { username: string }
  'login/encryption_begin': { sharedSecret: Buffer; verifyToken: Buffer }

  'configuration/settings': Settings
  'configuration/keep_alive': { keepAliveId: bigint }
  'configuration/select_known_packs': { packs: unknown[] }

  'play/settings': Settings
  'play/keep_alive': { keepAliveId: bigint }
  'play/ping_request': { id: bigint }
  'play/pong': { id: number }
  'play/teleport_confirm': { teleportId: number }
  'play/player_input': { inputs: number }
  'play/entity_action': { actionId: number }
  'play/client_command': { actionId: number }
  'play/vehicle_move': Pose & { onGround: boolean }
  'play/steer_boat': { leftPaddle: boolean; rightPaddle: boolean }
  'play/abilities': { flags: number }
  'play/change_gamemode': { mode: number }

  'play/block_dig': { status: number; location: BlockPos; sequence: number }
  'play/block_place': {
    hand: number
    location: BlockPos
    direction: number
    cursorX: number
    cursorY: number
    cursorZ: number
    sequence: number
  }
  /** `rotation.x` is the yaw. */
  'play/use_item': { hand: number; sequence: number; rotation: { x: number; y: number } }
  'play/arm_animation': { hand: number }
  'play/attack': { entityId: number }
  'play/use_entity': { target: number; hand: number; location: Point }
  'play/pick_item_from_block': { position: BlockPos }
  'play/update_sign': { location: BlockPos; isFrontText: boolean } & Record<`text${1 | 2 | 3 | 4}`, string>

  'play/held_item_slot': { slotId: number }
  'play/window_click': WindowClick
  'play/close_window': { windowId: number }
  'play/set_creative_slot': { slot: number; item: Buffer }
  'play/enchant_item': { windowId: number; enchantment: number }
  'play/name_item': { name: string }
  'play/select_trade': { slot: number }
  'play/set_beacon_effect': { primary_effect: number | undefined; secondary_effect: number | undefined }
  'play/craft_recipe_request': { windowId: number; recipeId: number; makeAll: boolean }
  'play/displayed_recipe': { recipeId: number }
  'play/recipe_book': { bookId: number; bookOpen: boolean; filterActive: boolean }

  'play/chat_message': { message: string }
  'play/chat_command': { command: string }
  'play/chat_command_signed': { command: string }
  'play/tab_complete': { transactionId: number; text: string }
}

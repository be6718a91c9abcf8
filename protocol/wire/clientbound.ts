/** The packets that we send, by state and minecraft-data's name. Enums and flag sets are plain numbers. */
import type { BookSettings, Profile } from '../../survival/ports.ts'
import type { BlockPos, Point, Pose } from '../../world/ports.ts'

/** Already encoded: NBT, a text, a stack or a holder. */
type Bytes = Uint8Array
type Empty = Record<string, never>

export interface SpawnInfo {
  dimension: number
  name: string
  hashedSeed: bigint
  gamemode: number
  previousGamemode: number
  isDebug: boolean
  isFlat: boolean
  death: undefined
  portalCooldown: number
  seaLevel: number
}

export type AttributeModifier = { uuid: string; amount: number; operation: number }

type Motion = Point & { dx: number; dy: number; dz: number; yaw: number; pitch: number }

export interface Clientbound {
  'status/server_info': { response: string }
  'status/ping': { time: bigint }

  /** The only text that travels as JSON. */
  'login/disconnect': { reason: string }
  'login/encryption_begin': { serverId: string; publicKey: Buffer; verifyToken: Buffer; shouldAuthenticate: boolean }
  'login/login_plugin_request': { messageId: number; channel: string; data: Bytes }
  'login/compress': { threshold: number }
  'login/success': { uuid: string; username: string; properties: Profile['properties'] }

  'configuration/custom_payload': { channel: string; data: Bytes }
  'configuration/cookie_request': { cookie: string }
  'configuration/feature_flags': { features: string[] }
  'configuration/select_known_packs': { packs: { namespace: string; id: string; version: string }[] }
  'configuration/registry_data': { id: string; entries: { key: string; value: Bytes }[] }
  'configuration/finish_configuration': Empty
  'configuration/keep_alive': { keepAliveId: bigint }
  'configuration/disconnect': { reason: Bytes }

  'play/keep_alive': { keepAliveId: bigint }
  'play/kick_disconnect': { reason: Bytes }
  'play/custom_payload': { channel: string; data: Bytes }
  'play/store_cookie': { key: string; value: Buffer }
  'play/transfer': { host: string; port: number }
  'play/ping': { id: number }
  'play/ping_response': { id: bigint }
  'play/login': {
    entityId: number
    isHardcore: boolean
    worldNames: string[]
    maxPlayers: number
    viewDistance: number
    simulationDistance: number
    reducedDebugInfo: boolean
    enableRespawnScreen: boolean
    doLimitedCrafting: boolean
    worldState: SpawnInfo
    enforcesSecureChat: boolean
  }
  'play/respawn': { worldState: SpawnInfo; copyMetadata: number }
  'play/difficulty': { difficulty: number; difficultyLocked: boolean }
  'play/spawn_position': { globalPos: { dimensionName: string; location: BlockPos }; yaw: number; pitch: number }
  'play/initialize_world_border': {
    x: number
    z: number
    oldDiameter: number
    newDiameter: number
    speed: number
    portalTeleportBoundary: number
    warningBlocks: number
    warningTime: number
  }
  'play/update_time': {
    age: bigint
    clockUpdates: { id: number; totalTicks: number; partialTick: number; rate: number }[]
  }
  'play/game_state_change': { reason: number; gameMode: number }
  'play/position': Motion & { teleportId: number; flags: number }
  'play/abilities': { flags: number; flyingSpeed: number; walkingSpeed: number }
  'play/held_item_slot': { slot: number }
  'play/update_health': { health: number; food: number; foodSaturation: number }
  'play/experience': { experienceBar: number; level: number; totalExperience: number }
  'play/entity_effect': { entityId: number; effectId: number; amplifier: number; duration: number; flags: number }
  'play/remove_entity_effect': { entityId: number; effectId: number }
  'play/set_cooldown': { cooldownGroup: string; cooldownTicks: number }
  'play/death_combat_event': { playerId: number; message: Bytes }

  'play/update_view_position': { chunkX: number; chunkZ: number }
  'play/unload_chunk': { chunkX: number; chunkZ: number }
  'play/chunk_biomes': { biomes: { position: { x: number; z: number }; data: Buffer }[] }
  'play/chunk_batch_finished': { batchSize: number }
  'play/acknowledge_player_digging': { sequenceId: number }
  'play/block_change': { location: BlockPos; type: number }
  'play/tile_entity_data': { location: BlockPos; action: number; nbtData: Bytes }
  'play/block_action': { location: BlockPos; byte1: number; byte2: number; blockId: number }
  'play/block_break_animation': { entityId: number; location: BlockPos; destroyStage: number }
  'play/world_event': { effectId: number; location: BlockPos; data: number; global: boolean }
  'play/sound_effect': Point & { sound: Bytes; soundCategory: number; volume: number; pitch: number; seed: bigint }

  'play/spawn_entity': Point & {
    entityId: number
    objectUUID: string
    type: number
    velocity: Point
    pitch: number
    yaw: number
    headPitch: number
    objectData: number
  }
  'play/entity_destroy': { entityIds: number[] }
  'play/sync_entity_position': Motion & { entityId: number; onGround: boolean }
  'play/entity_velocity': { entityId: number; velocity: Point }
  'play/entity_status': { entityId: number; entityStatus: number }
  'play/entity_update_attributes': {
    entityId: number
    properties: { key: number; value: number; modifiers: AttributeModifier[] }[]
  }
  'play/damage_event': {
    entityId: number
    sourceTypeId: number
    sourceCauseId: number
    sourceDirectId: number
    sourcePosition: undefined
  }
  /** A lead. `vehicleId` is its holder, or 0. */
  'play/attach_entity': { entityId: number; vehicleId: number }
  'play/set_passengers': { entityId: number; passengers: number[] }
  'play/vehicle_move': Pose
  'play/hurt_animation': { entityId: number; yaw: number }
  'play/animation': { entityId: number; animation: number }
  'play/collect': { collectedEntityId: number; collectorEntityId: number; pickupItemCount: number }

  'play/open_window': { windowId: number; inventoryType: number; windowTitle: Bytes }
  'play/close_window': { windowId: number }
  'play/window_items': { windowId: number; stateId: number; items: Bytes[]; carriedItem: Bytes }
  'play/set_slot': { windowId: number; stateId: number; slot: number; item: Bytes }
  'play/set_cursor_item': { contents: Bytes }
  'play/craft_progress_bar': { windowId: number; property: number; value: number }
  'play/open_book': { hand: number }
  'play/recipe_book_remove': { recipeIds: number[] }
  'play/recipe_book_settings': Record<'crafting' | 'furnace' | 'blast' | 'smoker', BookSettings['crafting']>
  'play/open_sign_entity': { location: BlockPos; isFrontText: boolean }

  'play/system_chat': { content: Bytes; isActionBar: boolean }
  'play/set_title_subtitle': { text: Bytes }
  'play/set_title_text': { text: Bytes }
  /** Position 1 is the sidebar. */
  'play/scoreboard_display_objective': { position: number; name: string }
  'play/reset_score': { entity_name: string; objective_name: string }
  'play/tab_complete': { transactionId: number; start: number; length: number; matches: { match: string }[] }
  'play/player_remove': { players: readonly string[] }
}

/** Written field by field: they are hot, nearly empty, or wrong or awkward in minecraft-data. */
export type HandWritten =
  | `play/${
      | 'bundle_delimiter'
      | 'chunk_batch_start'
      | 'map_chunk'
      | 'update_light'
      | 'multi_block_change'
      | 'rel_entity_move'
      | 'entity_move_look'
      | 'entity_look'
      | 'entity_head_rotation'
      | 'entity_metadata'
      | 'entity_equipment'
      | 'world_particles'
      | 'explosion'
      | 'player_info'
      | 'declare_commands'
      | 'declare_recipes'
      | 'recipe_book_add'
      | 'craft_recipe_response'
      | 'trade_list'
      | 'tags'
      | 'boss_bar'
      | 'teams'
      | 'scoreboard_objective'
      | 'scoreboard_score'
      | 'map'}`
  | 'configuration/tags'

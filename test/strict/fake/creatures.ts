/** The part of the conversation about mobs, decorations, weather and the player's own state. */
import { game } from '../facts/game.ts'
import { builtInRegistries } from '../facts/registries.ts'

export const IDS = { self: 1, friend: 2, item: 3, pig: 4 }
export const uuid = (n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`
export const spawn = (entityId, type) => [
  'spawn_entity',
  {
    ...{ entityId, objectUUID: uuid(entityId), type: game().entitiesByName[type].id, x: 1, y: 65, z: 1 },
    ...{ velocity: { x: 0, y: 0, z: 0 }, pitch: 0, yaw: 64, headPitch: 0, objectData: 0 },
  },
]

export const CREATURES = { cow: 10, knot: 11, painting: 12, bobber: 13 }

export const attribute = (name, value, modifiers = []) => [
  'entity_update_attributes',
  { entityId: IDS.self, properties: [{ key: builtInRegistries().get('attribute').indexOf(name), value, modifiers }] },
]

export const health = (entityId, value) => [
  'entity_metadata',
  { entityId, metadata: [{ key: 9, type: 'float', value }] },
]

const withData = ([name, params], objectData) => [name, { ...params, objectData }]

export function offer() {
  const lot = (name) => ({ itemId: game().itemsByName[name].id, itemCount: 1, components: [] })
  const outputItem = { ...lot('bread'), addedComponentCount: 0, removedComponentCount: 0, removeComponents: [] }
  const stock = { tradeDisabled: false, nbTradeUses: 0, maximumNbTradeUses: 12, xp: 1 }
  return { inputItem1: lot('emerald'), outputItem, ...stock, specialPrice: 0, priceMultiplier: 0.25, demand: 0 }
}

export function creatures() {
  const { cow, knot, painting, bobber } = CREATURES
  const sound = { soundId: game().soundsArray.findIndex(({ name }) => name === 'entity.generic.explode') }
  const standing = { villagerLevel: 1, experience: 0, isRegularVillager: true, canRestock: true }
  const debris = { data: { particle: { type: 'smoke' }, scaling: 1, speed: 1 }, weight: 1 }
  const blast = { center: { x: 0, y: 64, z: 0 }, radius: 3, blockCount: 9, explosionParticle: { type: 'explosion' } }
  return [
    spawn(cow, 'cow'),
    spawn(knot, 'leash_knot'),
    withData(spawn(painting, 'painting'), 2),
    withData(spawn(bobber, 'fishing_bobber'), IDS.self),
    health(cow, 10),
    ['entity_status', { entityId: cow, entityStatus: 18 }],
    ['attach_entity', { entityId: cow, vehicleId: knot }],
    ['explosion', { ...blast, sound, blockParticles: [debris] }],
    ['chunk_biomes', { biomes: [{ position: { x: 1, z: 0 }, data: Buffer.from('0001'.repeat(24), 'hex') }] }],
    ['game_state_change', { reason: 'rain_level_change', gameMode: 0.5 }],
    [
      'open_window',
      { windowId: 6, inventoryType: builtInRegistries().get('menu').indexOf('merchant'), windowTitle: '' },
    ],
    ['trade_list', { windowId: 6, trades: [offer()], ...standing }],
    [
      'window_items',
      { windowId: 6, stateId: 1, items: Array(39).fill({ itemCount: 0 }), carriedItem: { itemCount: 0 } },
    ],
    ['close_window', { windowId: 6 }],
    attribute('max_health', 24),
    ['update_health', { health: 24, food: 20, foodSaturation: 5 }],
    ['entity_effect', { entityId: IDS.self, effectId: 0, amplifier: 1, duration: -1, flags: 6 }],
    ['remove_entity_effect', { entityId: IDS.self, effectId: 0 }],
    ['set_cooldown', { cooldownGroup: 'minecraft:ender_pearl', cooldownTicks: 20 }],
  ]
}

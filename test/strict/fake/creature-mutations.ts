/** Ways to get creatures.ts wrong, in the form of mutations.ts. */
import { stateId } from '../facts/blocks.ts'
import { game } from '../facts/game.ts'
import { toNbt } from '../wire/nbt.ts'
import { add, before, drop, patch } from './bends.ts'
import { SIGN } from './chunks.ts'
import { attribute, CREATURES, health, IDS, offer } from './creatures.ts'

const { cow, knot, painting } = CREATURES
const spawned = (type, change) => patch('spawn_entity', change, (p) => p.type === game().entitiesByName[type].id)
const biomes = (change) => patch('chunk_biomes', (p) => ({ biomes: [{ ...p.biomes[0], ...change }] }))
const metadata = (entityId, key, type, value) =>
  add(['entity_metadata', { entityId, metadata: [{ key, type, value }] }])
const SPRINT = { uuid: 'minecraft:sprinting', amount: 0.3, operation: 2 }
const ALIVE = ['update_health', { health: 1, food: 1, foodSaturation: 0 }]

export const CREATURE_MUTATIONS = [
  ['health-clamped', 'no maximum first', drop('entity_update_attributes', (p) => p.entityId === IDS.self)],
  ['death-alive', 'with full health', add(['death_combat_event', { playerId: IDS.self, message: 'Fell' }])],
  ['revived', 'the player', before('death_combat_event', ALIVE)],
  ['revived', 'a cow', add(health(cow, 0), health(cow, 1))],
  ['effect-unknown', 'never given', drop('entity_effect')],
  ['unknown-id', 'an effect', patch('entity_effect', { effectId: 40 })],
  ['value-range', 'a duration below -1', patch('entity_effect', { duration: -2 })],
  ['entity-kind', 'an effect on a painting', patch('entity_effect', { entityId: painting })],
  ['sprint-modifier', 'for a walker', add(attribute('movement_speed', 0.1, [SPRINT]))],
  ['sprint-modifier', 'none for a sprinter', before('tab_complete', attribute('movement_speed', 0.1))],
  ['identifier', 'a cooldown group', patch('set_cooldown', { cooldownGroup: 'Ender Pearl' })],
  ['spawn-data', 'a painting on the floor', spawned('painting', { objectData: 1 })],
  ['spawn-data', 'a painting turned to the ceiling', metadata(painting, 8, 'direction', 0)],
  ['spawn-data', 'a painting by its middle', spawned('painting', { x: 1.5 })],
  ['spawn-data', 'a bobber of nobody', spawned('fishing_bobber', { objectData: 0 })],
  ['offer-window', 'for the inventory', patch('trade_list', { windowId: 0 })],
  ['offer-empty', 'no goods', patch('trade_list', { trades: [{ ...offer(), outputItem: { itemCount: 0 } }] })],
  ['lead', 'on a painting', patch('attach_entity', { entityId: painting })],
  ['lead', 'tied to a knot that has gone', add(['entity_destroy', { entityIds: [knot] }])],
  ['entity-unknown', "a lead's holder", patch('attach_entity', { vehicleId: 99 })],
  ['entity-status', 'a cow that eats grass', add(['entity_status', { entityId: cow, entityStatus: 10 }])],
  ['entity-status', "a guardian's", add(['entity_status', { entityId: cow, entityStatus: 21 }])],
  ['entity-kind', 'a cow that leaves a bed', add(['animation', { entityId: cow, animation: 2 }])],
  ['entity-kind', 'an item that is hurt', patch('damage_event', { entityId: IDS.item })],
  ['metadata-type', "a pig's variant for a cow", metadata(cow, 18, 'pig_variant', 0)],
  ['unknown-id', 'a variant', metadata(cow, 18, 'cow_variant', 3)],
  ['unknown-id', "an explosion's sound", patch('explosion', { sound: { soundId: 1902 } })],
  ['value-range', 'an explosion of fewer than no blocks', patch('explosion', { blockCount: -1 })],
  [
    'block-entity-data',
    'a spawner of no mob',
    add(
      ['block_change', { location: SIGN, type: stateId('spawner') }],
      ['tile_entity_data', { location: SIGN, action: 9, nbtData: toNbt({ SpawnData: { entity: { id: 'yeti' } } }) }],
    ),
  ],
  ['chunk-unknown', 'one never sent', biomes({ position: { x: 9, z: 0 } })],
  ['chunk-data', 'biomes of 16 sections', biomes({ data: Buffer.alloc(32) })],
  ['value-range', 'rain above 1', add(['game_state_change', { reason: 'rain_level_change', gameMode: 2 }])],
]

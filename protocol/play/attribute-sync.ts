import type { PlayerStatus } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import type { AttributeModifier } from '../wire/clientbound.ts'
import { knownId } from '../wire/registries.ts'

/** A client adds and removes this by itself, under this name, but loses it with every update of the attribute. */
const SPRINT = { uuid: 'minecraft:sprinting', amount: Math.fround(0.3), operation: 2 }

/** In blocks. A client aims by these attributes, and creative mode does not change them by itself. */
const REACH = [
  { attribute: 'block_interaction_range', base: 4.5, modifier: 'minecraft:creative_mode_block_range', amount: 0.5 },
  { attribute: 'entity_interaction_range', base: 3, modifier: 'minecraft:creative_mode_entity_range', amount: 2 },
]

const property = (attribute: string, value: number, modifier: AttributeModifier | false) => ({
  key: knownId('attribute', attribute),
  value,
  modifiers: modifier ? [modifier] : [],
})

/** The attributes of one client's own player. The game's values go as base values. */
export class AttributeSync {
  /** As the client last said. */
  sprinting = false
  private believed = { values: {} as PlayerStatus['attributes'], creative: false, sprinting: false }

  constructor(private readonly connection: Connection) {}

  /** A client's new player stands still and has no modifiers. */
  arrived(): void {
    this.sprinting = false
    this.believed = { values: {}, creative: false, sprinting: false }
  }

  /** As in vanilla, the speed is sent again when a sprint begins or ends, in case an update crossed the news of it. */
  show({ attributes: values, gameMode }: PlayerStatus, entityId: number, all: boolean): void {
    const { believed, sprinting } = this
    const creative = gameMode === 'creative'
    if (!all && values === believed.values && creative === believed.creative && sprinting === believed.sprinting) return
    this.believed = { values, creative, sprinting }
    const properties = Object.entries(values).flatMap(([attribute, value]) => {
      const isSpeed = attribute === 'movement_speed'
      const differs = value !== believed.values[attribute] || (isSpeed && sprinting !== believed.sprinting)
      return all || differs ? [property(attribute, value, isSpeed && sprinting && SPRINT)] : []
    })
    if (creative !== believed.creative) {
      for (const { attribute, base, modifier: uuid, amount } of REACH) {
        properties.push(property(attribute, base, creative && { uuid, amount, operation: 0 }))
      }
    }
    if (properties.length > 0) this.connection.send('play/entity_update_attributes', { entityId, properties })
  }
}

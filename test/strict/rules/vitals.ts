/** The player's health, death, effects and sprint. */
import { shortId } from '../facts/game.ts'
import { plainText } from '../text.ts'
import { check, checkRange } from '../violation.ts'
import { livingEntity } from './entities.ts'
import { entryName } from './references.ts'

const SPRINT_MODIFIER = 'minecraft:sprinting'

function setHealth(s, { health, food, foodSaturation: saturation }) {
  const most = s.self.attributes.max_health ?? 20
  checkRange(food, 0, 20, 'food')
  checkRange(saturation, 0, 20, 'saturation')
  check(health <= most + 1e-4, 'health-clamped', `health ${health} with a maximum of ${most}`)
  check(s.health > 0 || health <= 0, 'revived', 'health came back without a respawn')
  Object.assign(s, { health, food, saturation })
}

function showDeath(s, { playerId, message }) {
  const { self } = s
  check(playerId === s.entityId, 'entity-unknown', `the death screen of entity ${playerId}`)
  s.deathMessage = plainText(message)
  s.afterRoundTrip(() => check(s.self !== self || s.health <= 0, 'death-alive', `health is ${s.health}`))
}

function addEffect(s, { entityId, effectId, amplifier, duration, flags }) {
  checkRange(amplifier, 0, 255, 'the amplifier')
  checkRange(duration, -1, Infinity, 'the duration')
  checkRange(flags, 0, 15, "an effect's flags")
  livingEntity(s, entityId).effects[entryName(s, 'mob_effect', effectId)] = { amplifier, ticks: duration }
}

function removeEffect(s, { entityId, effectId }) {
  const [{ effects }, name] = [livingEntity(s, entityId), entryName(s, 'mob_effect', effectId)]
  check(name in effects, 'effect-unknown', `entity ${entityId} has no ${name}`)
  delete effects[name]
}

/** An update replaces all modifiers, the client's own too. One that crossed the news of a sprint may yet be put right. */
function checkSprint(s, { entityId, properties }) {
  const speed = properties.find(({ key }) => entryName(s, 'attribute', key) === 'movement_speed')
  if (entityId !== s.entityId || !speed) return
  s.sprintModifier = speed.modifiers.some(({ uuid }) => uuid === SPRINT_MODIFIER)
  const { sprinting } = s
  if (s.sprintModifier === sprinting) return
  const problem = sprinting ? 'a sprinting player lost the modifier' : 'a walking player has the modifier'
  const { sprintChanges } = s
  s.afterRoundTrip(() =>
    check(s.sprintChanges !== sprintChanges || s.sprintModifier === sprinting, 'sprint-modifier', problem),
  )
}

function setSprinting(s, sprinting) {
  Object.assign(s, { sprinting, sprintModifier: sprinting, sprintChanges: s.sprintChanges + 1 })
}

export const vitals = {
  rules: {
    'health-clamped': 'more health than the maximum that the client knows, which it cuts down',
    'death-alive': 'a death screen for a player who has health left',
    revived: 'health for a dead player or mob that was not made anew, which stays lying down',
    'effect-unknown': 'the end of an effect that the client does not have',
    'sprint-modifier': 'a speed update that leaves a sprinting player slow, or a walking one fast',
  },
  state: () => ({ sprintChanges: 0 }),
  enter(s) {
    Object.assign(s, { health: 20, food: 20, saturation: 5, deathMessage: undefined, cooldowns: {} })
    setSprinting(s, false)
  },
  sent: {
    entity_action(s, { actionId }) {
      if (/_sprinting$/.test(actionId)) setSprinting(s, actionId === 'start_sprinting')
    },
  },
  play: {
    update_health: setHealth,
    death_combat_event: showDeath,
    entity_effect: addEffect,
    remove_entity_effect: removeEffect,
    entity_update_attributes: checkSprint,
    set_cooldown(s, { cooldownGroup, cooldownTicks }) {
      checkRange(cooldownTicks, 0, Infinity, 'the cooldown')
      s.cooldowns[shortId(cooldownGroup)] = cooldownTicks
    },
  },
}

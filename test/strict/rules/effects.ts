import { shortId } from '../facts/game.ts'
import { isWorldEvent } from '../facts/registries.ts'
import { check, checkRange } from '../violation.ts'
import { entityOf } from './entities.ts'
import { entryName } from './references.ts'

const BLOCK_BROKEN = 2001
const GLOBAL_EVENTS = [1023, 1028, 1038]

function playSound(s, { sound, volume }) {
  checkRange(volume, 0, Infinity, 'the volume')
  s.sounds.push(sound.data ? shortId(sound.data.soundName) : entryName(s, 'sound_event', sound.soundId))
}

export const effects = {
  state: () => ({ sounds: [], particles: [], explosions: [] }),
  play: {
    sound_effect: playSound,
    entity_sound_effect(s, params) {
      entityOf(s, params.entityId)
      playSound(s, params)
    },
    world_particles(s, { amount, particle }) {
      checkRange(amount, 0, 16_384, 'the number of particles')
      s.particles.push(particle.type)
    },
    explosion(s, { center, radius, blockCount, sound, blockParticles }) {
      checkRange(radius, 0, Infinity, 'the radius')
      checkRange(blockCount, 0, Infinity, 'the number of blocks')
      for (const { weight } of blockParticles) checkRange(weight, 0, Infinity, "a particle's weight")
      playSound(s, { sound, volume: 4 })
      s.explosions.push({ ...center, radius })
    },
    world_event(s, { effectId, data, global }) {
      const known = isWorldEvent(effectId) && global === GLOBAL_EVENTS.includes(effectId)
      check(known, 'unknown-id', `there is no ${global ? 'global' : 'local'} world event ${effectId}`)
      if (effectId === BLOCK_BROKEN) entryName(s, 'block_state', data)
    },
    // Any stage outside 0 to 9 removes the cracks.
    block_break_animation() {},
  },
}

import type { GameEvent, Phase, PickupKind, Weapon } from '../core/index.ts'
import type { Sound } from './host.ts'

const sound = (sound: string, volume = 0.7, pitch = 1): Sound => ({ sound, volume, pitch })
const note = (instrument: string, semitones: number, volume = 0.6) =>
  sound(`block.note_block.${instrument}`, volume, 2 ** (semitones / 12))

export const MENU_SOUNDS = {
  move: note('hat', 6, 0.4),
  accept: note('bit', 7),
  back: note('bit', -5),
  refuse: note('bass', -9),
  saved: sound('entity.experience_orb.pickup'),
  deleted: sound('entity.item.break'),
}

const SHOTS: Record<Weapon, Sound> = {
  harpoon: sound('entity.arrow.shoot', 0.5, 1.2),
  double: sound('item.crossbow.shoot', 0.5, 1.3),
  hook: sound('entity.fishing_bobber.throw', 0.6, 0.9),
  gun: sound('entity.firework_rocket.blast', 0.35, 2),
}
const POPS = [1.9, 1.4, 1, 0.65].map((pitch) => sound('entity.chicken.egg', 1, pitch))
/** The two smaller sizes bounce silently, or a full board would rattle. */
const BOUNCES = [undefined, undefined, note('basedrum', 2, 0.2), note('basedrum', -6, 0.3)]
/** By the multiplier, a rising chord. */
const COMBOS = [undefined, undefined, note('bell', 0), note('bell', 4), note('bell', 7), note('bell', 12)]
const FINDS: Partial<Record<PickupKind, Sound>> = {
  fruit: sound('entity.generic.eat', 0.7, 1.3),
  life: sound('entity.player.levelup', 0.7, 1.6),
  shield: sound('block.beacon.activate', 0.8, 1.8),
  power: sound('block.enchantment_table.use', 0.8, 1.4),
}
const WEAPON_FOUND = sound('item.armor.equip_iron', 0.9, 1.2)
const OTHERS = {
  go: note('pling', 12),
  hurry: note('pling', 6),
  'time-up': sound('block.bell.use', 0.8, 0.7),
  won: sound('ui.toast.challenge_complete', 0.6),
  lost: sound('block.beacon.deactivate', 1, 0.7),
  'wind-warning': sound('entity.breeze.inhale', 1),
  gust: sound('entity.breeze.wind_burst', 0.7, 0.7),
  clink: sound('block.chain.hit', 0.25, 1.6),
  stick: sound('block.chain.place', 0.6, 1.2),
  hurt: sound('entity.player.hurt', 0.9),
  'shield-lost': sound('block.glass.break', 0.8, 1.2),
  break: sound('block.decorated_pot.shatter', 0.8),
  cleared: sound('entity.player.levelup', 0.6),
}

const tune = (semitones: (number | undefined)[]) =>
  semitones.map((pitch) => (pitch === undefined ? pitch : note('bit', pitch)))
const REST = undefined
/** A note on every third step of a phase. */
export const TUNES: Partial<Record<Phase, readonly (Sound | undefined)[]>> = {
  ready: tune([REST, -5, 0, 4, 7, REST, 4, 7]),
  dying: tune([REST, REST, 3, 2, 1, 0, REST, -12]),
  cleared: tune([REST, REST, 0, 4, 7, 12, REST, 7, 12]),
}
export const TUNE_STEPS = 3

export function soundOf(event: GameEvent): Sound | undefined {
  switch (event.type) {
    case 'fire':
      return SHOTS[event.weapon]
    case 'pop':
      return POPS[event.size]
    case 'bounce':
      return BOUNCES[event.size]
    case 'pickup':
      return FINDS[event.kind] ?? WEAPON_FOUND
    default:
      return OTHERS[event.type]
  }
}

export const comboSoundOf = (event: GameEvent): Sound | undefined =>
  event.type === 'pop' ? COMBOS[event.combo] : undefined

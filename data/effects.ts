import { type Json, type JsonObject, shortId } from './game-data.ts'

/** An effect as something gives it. Level I is amplifier 0, and -1 ticks have no end. */
export interface Dose {
  readonly effect: string
  readonly ticks: number
  readonly amplifier: number
  /** It gives off no swirls. */
  readonly hidden?: boolean
}

export const MAX_AMPLIFIER = 255

export const dose = (effect: string, seconds: number, amplifier = 0): Dose => ({
  effect,
  ticks: Math.max(1, seconds * 20),
  amplifier,
})

const COLOURS = new Map(
  Object.entries({
    absorption: 0x2552a5,
    bad_omen: 0x0b6138,
    blindness: 0x1f1f23,
    breath_of_the_nautilus: 0x00ffee,
    conduit_power: 0x1dc2d1,
    darkness: 0x292721,
    dolphins_grace: 0x88a3be,
    fire_resistance: 0xff9900,
    glowing: 0x94a061,
    haste: 0xd9c043,
    health_boost: 0xf87d23,
    hero_of_the_village: 0x44ff44,
    hunger: 0x587653,
    infested: 0x8c9b8c,
    instant_damage: 0xa9656a,
    instant_health: 0xf82423,
    invisibility: 0xf6f6f6,
    jump_boost: 0xfdff84,
    levitation: 0xceffff,
    luck: 0x59c106,
    mining_fatigue: 0x4a4217,
    nausea: 0x551d4a,
    night_vision: 0xc2ff66,
    oozing: 0x99ffa3,
    poison: 0x87a363,
    raid_omen: 0xde4058,
    regeneration: 0xcd5cab,
    resistance: 0x9146f0,
    saturation: 0xf82423,
    slow_falling: 0xf3cfb9,
    slowness: 0x8bafe0,
    speed: 0x33ebff,
    strength: 0xffc700,
    trial_omen: 0x16a6a6,
    unluck: 0xc0a44d,
    water_breathing: 0x98dac0,
    weakness: 0x484d48,
    weaving: 0x78695a,
    wind_charged: 0xbdc9ff,
    wither: 0x736156,
  }),
)

/** As 0xRRGGBB; undefined for what is no effect. */
export const effectColour = (effect: string): number | undefined => COLOURS.get(effect)

/** These act once, and their time counts in ticks where others' counts in seconds. */
export const isInstant = (effect: string): boolean => effect.startsWith('instant_') || effect === 'saturation'

/** A potion's effect and seconds: plain, long, and strong with its amplifier. */
type Brew = readonly [effect: string, plain: number, long?: number, strong?: number, amplifier?: number]

const lasting = (effect: string): Brew => [effect, 180, 480, 90]

const BREWS = new Map<string, Brew>(
  Object.entries({
    night_vision: lasting('night_vision'),
    invisibility: lasting('invisibility'),
    leaping: lasting('jump_boost'),
    fire_resistance: lasting('fire_resistance'),
    swiftness: lasting('speed'),
    water_breathing: lasting('water_breathing'),
    strength: lasting('strength'),
    wind_charged: lasting('wind_charged'),
    weaving: lasting('weaving'),
    oozing: lasting('oozing'),
    infested: lasting('infested'),
    slowness: ['slowness', 90, 240, 20, 3],
    healing: ['instant_health', 0],
    harming: ['instant_damage', 0],
    poison: ['poison', 45, 90, 21.6],
    regeneration: ['regeneration', 45, 90, 22.5],
    weakness: ['weakness', 90, 240],
    slow_falling: ['slow_falling', 90, 240],
    luck: ['luck', 300],
  } satisfies Record<string, Brew>),
)

function brewed(potion: string): Dose[] {
  const [, grade, base] = /^(?:(long|strong)_)?(.*)$/s.exec(potion)!
  const strong = grade === 'strong'
  if (base === 'turtle_master') {
    const seconds = grade === 'long' ? 40 : 20
    return [dose('slowness', seconds, strong ? 5 : 3), dose('resistance', seconds, strong ? 3 : 2)]
  }
  const brew = BREWS.get(base!)
  if (!brew) return []
  const [effect, plain, long = plain, short = plain, amplifier = 1] = brew
  return [strong ? dose(effect, short, amplifier) : dose(effect, grade ? long : plain)]
}

const fieldsOf = (value: Json | undefined): JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : {}

const whole = (value: Json | undefined, standard: number, min: number, max: number) =>
  typeof value === 'number' ? Math.max(min, Math.min(max, Math.trunc(value))) : standard

/** Reads a component's list of `{ id, duration, amplifier }`, passing over what is no effect. */
export function listedDoses(list: Json | undefined, standardTicks = 0): Dose[] {
  return (Array.isArray(list) ? (list as Json[]) : []).map(fieldsOf).flatMap(({ id, duration, amplifier }) => {
    const effect = typeof id === 'string' ? shortId(id) : ''
    const ticks = whole(duration, standardTicks, -1, 2 ** 31 - 1)
    return COLOURS.has(effect) ? { effect, ticks, amplifier: whole(amplifier, 0, 0, MAX_AMPLIFIER) } : []
  })
}

/** What a `potion_contents` component gives when drunk. A tipped arrow gives an eighth of the time. */
export function potionEffects(contents: Json | undefined): Dose[] {
  const { potion, custom_effects } = fieldsOf(typeof contents === 'string' ? { potion: contents } : contents)
  return [...(typeof potion === 'string' ? brewed(shortId(potion)) : []), ...listedDoses(custom_effects)]
}

const WATER_COLOUR = 0x385dc6

/** As 0xRRGGBB: the component's own colour, or the blend of its effects. */
export function potionColour(contents: Json | undefined): number {
  const { custom_color: own } = fieldsOf(contents)
  if (typeof own === 'number') return own & 0xffffff
  const doses = potionEffects(contents)
  const sum = (part: (colour: number) => number) =>
    doses.reduce((total, { effect, amplifier }) => total + part(COLOURS.get(effect)!) * (amplifier + 1), 0)
  const channel = (shift: number) => Math.floor(sum((colour) => (colour >> shift) & 255) / sum(() => 1)) << shift
  return doses.length > 0 ? channel(16) | channel(8) | channel(0) : WATER_COLOUR
}

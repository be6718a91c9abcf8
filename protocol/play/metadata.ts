/** Which traits go in which metadata fields, by entity type. A field of the wrong type disconnects a client. */
import type { BlockState } from '../../data/index.ts'
import type { BlockPos, Direction, EntityTraits, Point, Slot, StandPart, Text } from '../../world/ports.ts'
import { encodeSeen } from '../items/stacks.ts'
import { begin } from '../wire/codec.ts'
import { DIRECTIONS, DYES, knownId } from '../wire/registries.ts'
import { encodeText } from '../wire/text.ts'
import { unpooled, type Writer } from '../wire/writer.ts'

const POSES = { standing: 0, sleeping: 2, swimming: 3, crouching: 5, dying: 7 }
/** In the order of their fields. */
const STAND_PARTS: readonly StandPart[] = ['head', 'body', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg']
const OPAQUE = 0xff << 24
/** A client counts this down, and shakes the head until it is 0. */
const UNHAPPY_TICKS = 40

const type = <V>(id: number, write: (writer: Writer, value: V) => unknown) => ({ id, write })
const variant = (id: number, registry: string) => type(id, (w, name: string) => w.varint(knownId(registry, name)))

/** A name goes out with every other trait, and a minion's poses change ten times a second. */
const names = new WeakMap<object, Buffer>()

function encodeName(text: Text): Buffer {
  if (typeof text === 'string') return encodeText(text)
  if (!names.has(text)) names.set(text, unpooled(encodeText(text)))
  return names.get(text)!
}

function writeSwirl(writer: Writer, colour: number): void {
  writer.varint(knownId('particle_type', 'entity_effect')).i32(OPAQUE | colour)
}

function writeSwirls(writer: Writer, colours: readonly number[]): void {
  writer.varint(colours.length)
  for (const colour of colours) writeSwirl(writer, colour)
}

function writeVillager(writer: Writer, { type, profession, level }: NonNullable<EntityTraits['villager']>): void {
  writer.varint(knownId('villager_type', type)).varint(knownId('villager_profession', profession)).varint(level)
}

export const METADATA_TYPES = {
  byte: type(0, (w, value: number) => w.u8(value)),
  int: type(1, (w, value: number) => w.varint(value)),
  float: type(3, (w, value: number) => w.f32(value)),
  optional_component: type(6, (w, text: Text | null) => (text ? w.bool(true).bytes(encodeName(text)) : w.bool(false))),
  item_stack: type(7, (w, slot: Slot) => w.bytes(encodeSeen(slot))),
  boolean: type(8, (w, value: boolean) => w.bool(value)),
  rotations: type(9, (w, { x, y, z }: Point) => w.f32(x).f32(y).f32(z)),
  block_pos: type(10, (w, pos: BlockPos) => w.position(pos)),
  optional_block_pos: type(11, (w, pos: BlockPos | null) => (pos ? w.bool(true).position(pos) : w.bool(false))),
  direction: type(12, (w, side: Direction) => w.varint(DIRECTIONS.indexOf(side))),
  optional_block_state: type(15, (w, state: BlockState | null) => w.varint(state?.id ?? 0)),
  particle: type(16, writeSwirl),
  particles: type(17, writeSwirls),
  villager_data: type(18, writeVillager),
  pose: type(20, (w, pose: keyof typeof POSES) => w.varint(POSES[pose])),
  cow_variant: variant(23, 'cow_variant'),
  pig_variant: variant(28, 'pig_variant'),
  chicken_variant: variant(30, 'chicken_variant'),
  painting_variant: type(34, (w, name: string) => w.varint(knownId('painting_variant', name) + 1)),
  humanoid_arm: type(42, (w, left: boolean) => w.varint(left ? 0 : 1)),
}

type TypeName = keyof typeof METADATA_TYPES
type ValueOf<T extends TypeName> = Parameters<(typeof METADATA_TYPES)[T]['write']>[1]

interface Field {
  readonly index: number
  readonly type: TypeName
  /** Writes index, type and value, or nothing if the entity lacks the trait. */
  write(writer: Writer, traits: EntityTraits): void
}

function field<T extends TypeName>(index: number, name: T, read: (t: EntityTraits) => ValueOf<T> | undefined): Field {
  const { id, write } = METADATA_TYPES[name] as ReturnType<typeof type<ValueOf<T>>>
  return {
    index,
    type: name,
    write(writer, traits) {
      const value = read(traits)
      if (value !== undefined) write(writer.u8(index).varint(id), value)
    },
  }
}

/** A byte of flags, from the lowest bit up. Undefined if the entity has none of the traits. */
function bits(...flags: (boolean | undefined)[]): number | undefined {
  if (flags.every((flag) => flag === undefined)) return undefined
  return flags.reduce((byte, flag, bit) => (flag ? byte | (1 << bit) : byte), 0)
}

const ifGiven = <V, R>(trait: V | undefined, convert: (value: V) => R) =>
  trait === undefined ? undefined : convert(trait)

const _ = undefined

const ENTITY = [
  field(0, 'byte', (t) => bits(t.onFire, t.sneaking, _, t.sprinting, t.pose && t.pose === 'swimming', t.invisible)),
  field(1, 'int', (t) => t.air),
  field(2, 'optional_component', (t) => t.customName),
  field(3, 'boolean', (t) => t.nameVisible),
  field(6, 'pose', (t) => t.pose),
]
const LIVING = [
  ...ENTITY,
  field(8, 'byte', (t) => ifGiven(t.usingHand, (hand) => bits(hand !== null, hand === 'offhand'))),
  field(9, 'float', (t) => t.health),
  field(10, 'particles', (t) => t.effectColours),
  field(14, 'optional_block_pos', (t) => t.sleepingAt),
]
const MOB = [...LIVING, field(15, 'byte', (t) => bits(_, t.leftHanded, t.aggressive))]
const AGEABLE = [...MOB, field(16, 'boolean', (t) => t.baby)]
const HANGING = [...ENTITY, field(8, 'direction', (t) => t.facing)]
const FRAME = [...HANGING, field(9, 'item_stack', (t) => t.item), field(10, 'int', (t) => t.rotation)]
const ARROW = [...ENTITY, field(8, 'byte', (t) => bits(t.critical)), field(10, 'boolean', (t) => t.inGround)]
const ITEM = [...ENTITY, field(8, 'item_stack', (t) => t.item)]
const SLIME = [...MOB, field(16, 'int', (t) => t.size)]
const MERCHANT = [...AGEABLE, field(18, 'int', (t) => ifGiven(t.unhappy, (unhappy) => (unhappy ? UNHAPPY_TICKS : 0)))]
const BOAT = [
  ...ENTITY,
  field(8, 'int', (t) => t.rocking?.ticks),
  field(9, 'int', (t) => t.rocking?.side),
  field(10, 'float', (t) => t.rocking?.damage),
  field(11, 'boolean', (t) => t.paddles?.left),
  field(12, 'boolean', (t) => t.paddles?.right),
]
const BOATS = 'oak spruce birch jungle acacia cherry dark_oak pale_oak mangrove'
  .split(' ')
  .flatMap((wood) => [`${wood}_boat`, `${wood}_chest_boat`])
  .concat('bamboo_raft', 'bamboo_chest_raft')

/** A type that is not listed gets only the fields that all entities have. */
export const METADATA: Readonly<Record<string, readonly Field[]>> = {
  player: [
    ...LIVING,
    field(15, 'humanoid_arm', (t) => t.leftHanded),
    field(16, 'byte', (t) => t.skinParts),
    field(17, 'float', (t) => t.absorption),
  ],
  zombie: AGEABLE,
  skeleton: MOB,
  creeper: [
    ...MOB,
    field(16, 'int', (t) => ifGiven(t.swelling, (swelling) => (swelling ? 1 : -1))),
    field(17, 'boolean', (t) => t.charged),
  ],
  spider: [...MOB, field(16, 'byte', (t) => bits(t.climbing))],
  enderman: [...MOB, field(16, 'optional_block_state', (t) => t.carried), field(17, 'boolean', (t) => t.screaming)],
  witch: [...MOB, field(17, 'boolean', (t) => t.drinking)],
  slime: SLIME,
  magma_cube: SLIME,
  shulker: [...MOB, field(17, 'byte', (t) => t.peek)],
  blaze: [...MOB, field(16, 'byte', (t) => bits(t.charged))],
  wither_skeleton: MOB,
  zombified_piglin: AGEABLE,
  piglin: [
    ...MOB,
    field(16, 'boolean', (t) => t.immune),
    field(17, 'boolean', (t) => t.baby),
    field(18, 'boolean', (t) => t.chargingCrossbow),
    field(19, 'boolean', (t) => t.dancing),
  ],
  villager: [...MERCHANT, field(19, 'villager_data', (t) => t.villager)],
  wandering_trader: MERCHANT,
  zombie_villager: [
    ...AGEABLE,
    field(19, 'boolean', (t) => t.converting),
    field(20, 'villager_data', (t) => t.villager),
  ],
  iron_golem: [...MOB, field(16, 'byte', (t) => bits(t.playerMade))],
  cow: [...AGEABLE, field(18, 'cow_variant', (t) => t.variant)],
  pig: [...AGEABLE, field(19, 'pig_variant', (t) => t.variant)],
  chicken: [...AGEABLE, field(18, 'chicken_variant', (t) => t.variant)],
  sheep: [...AGEABLE, field(18, 'byte', ({ wool }) => wool && DYES.indexOf(wool.colour) | (wool.sheared ? 0x10 : 0))],
  wolf: AGEABLE,
  cat: AGEABLE,
  bee: AGEABLE,
  fox: AGEABLE,
  rabbit: AGEABLE,
  parrot: AGEABLE,
  armor_stand: [
    ...LIVING,
    field(15, 'byte', ({ stand }) => stand && bits(stand.small, _, stand.arms, !stand.basePlate, stand.marker)),
    ...STAND_PARTS.map((part, i) => field(16 + i, 'rotations', (t) => t.stand?.poses?.[part])),
  ],
  item_frame: FRAME,
  glow_item_frame: FRAME,
  painting: [...HANGING, field(9, 'painting_variant', (t) => t.painting)],
  item: ITEM,
  snowball: ITEM,
  egg: ITEM,
  ender_pearl: ITEM,
  splash_potion: ITEM,
  lingering_potion: ITEM,
  small_fireball: ITEM,
  area_effect_cloud: [
    ...ENTITY,
    field(8, 'float', (t) => t.cloud?.radius),
    field(9, 'boolean', (t) => t.cloud?.waiting),
    field(10, 'particle', (t) => t.cloud?.colour),
  ],
  ...Object.fromEntries(BOATS.map((boat) => [boat, BOAT])),
  experience_bottle: ITEM,
  experience_orb: [...ENTITY, field(8, 'int', (t) => t.experience)],
  falling_block: [...ENTITY, field(8, 'block_pos', (t) => t.origin)],
  tnt: [...ENTITY, field(8, 'int', (t) => t.fuse)],
  arrow: [
    ...ARROW,
    field(11, 'int', (t) => ifGiven(t.effectColours, ([tip]) => (tip === undefined ? -1 : OPAQUE | tip))),
  ],
  spectral_arrow: ARROW,
  fishing_bobber: [
    ...ENTITY,
    field(8, 'int', (t) => ifGiven(t.hookedId, (id) => (id === null ? 0 : id + 1))),
    field(9, 'boolean', (t) => t.biting),
  ],
  leash_knot: ENTITY,
  lightning_bolt: ENTITY,
}

/**
 * One packet, or none if there is nothing to say. With `believed`, the bytes last sent by index, only the fields that
 * differ are sent, and noted there.
 */
export function encodeMetadata(id: number, type: string, traits: EntityTraits, believed?: Buffer[]): Buffer[] {
  const writer = begin('play/entity_metadata').varint(id)
  const empty = writer.length
  for (const field of METADATA[type] ?? ENTITY) {
    const start = writer.length
    field.write(writer, traits)
    if (!believed || writer.length === start) continue
    const entry = writer.finish().subarray(start)
    if (believed[field.index]?.equals(entry)) writer.length = start
    else believed[field.index] = unpooled(entry)
  }
  return writer.length > empty ? [writer.u8(0xff).finish()] : []
}

import { readGameTable, shortId } from './game-data.ts'

export type PropertyValue = string | number | boolean
export type Properties = Readonly<Record<string, PropertyValue>>

/** minX, minY, minZ, maxX, maxY, maxZ, in blocks from the block's corner. */
export type ShapeBox = readonly [number, number, number, number, number, number]

export interface BlockType {
  readonly id: number
  readonly name: string
  /** Negative for blocks that cannot be broken. */
  readonly hardness: number
  readonly resistance: number
  /** Drops only for the right tool, and digs slower without it. */
  readonly needsTool: boolean
  /** The values of each property, in the game's order. */
  readonly properties: ReadonlyMap<string, readonly PropertyValue[]>
  readonly firstStateId: number
  readonly lastStateId: number
  readonly defaultStateId: number
  /** Light given and taken by the default state. `light.ts` has them by state. */
  readonly defaultEmission: number
  readonly defaultOpacity: number
}

interface RawBlock {
  id: number
  name: string
  hardness: number | null
  resistance: number
  emitLight: number
  filterLight: number
  defaultState: number
  minStateId: number
  maxStateId: number
  harvestTools?: Record<string, boolean>
  states: { name: string; type: 'bool' | 'int' | 'enum'; values?: string[] }[]
}

function valuesOf({ type, values = [] }: RawBlock['states'][number]): PropertyValue[] {
  if (type === 'bool') return [true, false]
  return type === 'int' ? values.map(Number) : values
}

export const blockTypes: readonly BlockType[] = readGameTable<RawBlock[]>('blocks').map((raw) => ({
  id: raw.id,
  name: raw.name,
  hardness: raw.hardness ?? -1,
  resistance: raw.resistance,
  needsTool: raw.harvestTools !== undefined,
  properties: new Map(raw.states.map((state) => [state.name, valuesOf(state)])),
  firstStateId: raw.minStateId,
  lastStateId: raw.maxStateId,
  defaultStateId: raw.defaultState,
  defaultEmission: raw.emitLight,
  defaultOpacity: raw.filterLight,
}))

export const STATE_COUNT = blockTypes.at(-1)!.lastStateId + 1

const typesByName = new Map(blockTypes.map((type) => [type.name, type]))
const typeIdOfState = new Uint16Array(STATE_COUNT)
for (const type of blockTypes) typeIdOfState.fill(type.id, type.firstStateId, type.lastStateId + 1)

const collision = readGameTable<{ blocks: Record<string, number | number[]>; shapes: Record<number, ShapeBox[]> }>(
  'blockCollisionShapes',
)

const AIRS = new Set(['air', 'cave_air', 'void_air'])
const ALWAYS_IN_WATER = new Set(['water', 'kelp', 'kelp_plant', 'seagrass', 'tall_seagrass', 'bubble_column'])

/** One combination of a block's properties. Instances are interned, so `===` compares them. */
export class BlockState {
  #text: string | undefined
  readonly type: BlockType
  readonly name: string
  readonly properties: Properties
  /** The collision shape; empty for what can be walked through. */
  readonly boxes: readonly ShapeBox[]
  readonly isAir: boolean
  /** The fluid in this cell, as the block itself or as waterlogging. */
  readonly fluid: 'water' | 'lava' | undefined

  /** Use `stateById` or `blockState` instead. */
  constructor(readonly id: number) {
    const type = blockTypes[typeIdOfState[id]!]!
    const properties: Record<string, PropertyValue> = {}
    let stride = type.lastStateId - type.firstStateId + 1
    for (const [name, values] of type.properties) {
      stride /= values.length
      properties[name] = values[Math.floor((id - type.firstStateId) / stride) % values.length]!
    }
    const shapes = collision.blocks[type.name]!
    this.type = type
    this.name = type.name
    this.properties = properties
    this.boxes = collision.shapes[typeof shapes === 'number' ? shapes : shapes[id - type.firstStateId]!]!
    this.isAir = AIRS.has(type.name)
    const wet = properties.waterlogged === true || ALWAYS_IN_WATER.has(type.name)
    this.fluid = wet ? 'water' : type.name === 'lava' ? 'lava' : undefined
  }

  is(name: string): boolean {
    return this.name === name
  }

  has(property: string): boolean {
    return this.type.properties.has(property)
  }

  /** False if the block has no such property. */
  flag(property: string): boolean {
    return this.properties[property] === true
  }

  /** Throws if the block has no such numeric property. */
  number(property: string): number {
    const value = this.properties[property]
    if (typeof value !== 'number') throw new Error(`${this.name} has no numeric property ${property}`)
    return value
  }

  /** Throws if the block has no such property. The caller names the type of the values: `choice<Direction>('facing')`. */
  choice<T extends string = string>(property: string): T {
    const value = this.properties[property]
    if (typeof value !== 'string') throw new Error(`${this.name} has no property ${property}`)
    return value as T
  }

  /** The same block with some properties changed. Throws on a property or value that the block lacks. */
  with(changes: Properties): BlockState {
    for (const name in changes) if (!this.has(name)) throw new Error(`${this.name} has no property ${name}`)
    let offset = 0
    for (const [name, values] of this.type.properties) {
      const index = values.indexOf(changes[name] ?? this.properties[name]!)
      if (index < 0) throw new Error(`${this.name} has no ${name}=${changes[name]}`)
      offset = offset * values.length + index
    }
    return stateById(this.type.firstStateId + offset)
  }

  /** As in commands and saves: `oak_log[axis=y]`. */
  toString(): string {
    if (this.#text !== undefined) return this.#text
    const pairs = Object.entries(this.properties).map(([name, value]) => `${name}=${value}`)
    return (this.#text = pairs.length > 0 ? `${this.name}[${pairs.join(',')}]` : this.name)
  }
}

const states = new Array<BlockState | undefined>(STATE_COUNT)

export function stateById(id: number): BlockState {
  return (states[id] ??= new BlockState(id))
}

export function blockType(name: string): BlockType | undefined {
  return typesByName.get(name)
}

/** A block's default state with the given properties changed. For names in code: it throws on an unknown one. */
export function blockState(name: string, properties?: Properties): BlockState {
  const type = typesByName.get(name)
  if (!type) throw new Error(`Unknown block ${name}`)
  const state = stateById(type.defaultStateId)
  return properties ? state.with(properties) : state
}

export const AIR = blockState('air')

export type ParsedState =
  | { ok: true; state: BlockState }
  | { ok: false; reason: 'syntax' | 'unknown-block' | 'unknown-property' | 'unknown-value'; part: string }

/** Reads `minecraft:oak_log[axis=x]` from outside input. The namespace and any property may be left out. */
export function parseBlockState(text: string): ParsedState {
  const match = /^([^[\]]+)(?:\[([^[\]]*)\])?$/.exec(text)
  if (!match) return { ok: false, reason: 'syntax', part: text }
  const type = typesByName.get(shortId(match[1]!))
  if (!type) return { ok: false, reason: 'unknown-block', part: match[1]! }
  const properties: Record<string, PropertyValue> = {}
  for (const pair of match[2]?.trim() ? match[2].split(',') : []) {
    const [name, written, extra] = pair.split('=').map((part) => part.trim())
    if (!name || written === undefined || extra !== undefined) return { ok: false, reason: 'syntax', part: pair }
    const values = type.properties.get(name)
    if (!values) return { ok: false, reason: 'unknown-property', part: name }
    const value = values.find((candidate) => String(candidate) === written)
    if (value === undefined) return { ok: false, reason: 'unknown-value', part: `${name}=${written}` }
    properties[name] = value
  }
  return { ok: true, state: stateById(type.defaultStateId).with(properties) }
}

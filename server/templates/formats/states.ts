import { blockState, type BlockState, blockType, shortId } from '../../../data/index.ts'
import { currentId } from '../../../recipes/index.ts'
import { VERSION_1_13 } from './schematic.ts'

export interface Upgraded {
  readonly name: string
  /** Undefined if the game has no such block. */
  readonly state?: BlockState
  /** The properties that it has no place for, which keep their defaults. */
  readonly unknown: readonly string[]
}

/** Before 1.16 a wall's side was true or false. */
const WALL_SIDES = new Map([
  ['true', 'low'],
  ['false', 'none'],
])

function currentName(name: string, pairs: Map<string, string>, dataVersion: number): string {
  if (name === 'stone_slab' && dataVersion <= VERSION_1_13) return 'smooth_stone_slab'
  if (name !== 'cauldron' || !pairs.has('level')) return currentId('block', name)
  if (pairs.get('level') !== '0') return 'water_cauldron'
  pairs.delete('level')
  return name
}

/** Today's state for one that any version since 1.13 wrote. */
export function upgradeState(text: string, dataVersion: number): Upgraded {
  const [id = '', list = ''] = text.toLowerCase().replace(/\s/g, '').split(/[[\]]/)
  const pairs = new Map(list.split(',').flatMap((pair) => (pair ? [[...pair.split('='), ''] as [string, string]] : [])))
  const name = currentName(shortId(id), pairs, dataVersion)
  const type = blockType(name)
  if (!type) return { name, unknown: [] }
  let state = blockState(name)
  const unknown: string[] = []
  for (const [property, written] of pairs) {
    const find = (wanted?: string) => type.properties.get(property)?.find((value) => String(value) === wanted)
    const value = find(written) ?? (name.endsWith('_wall') ? find(WALL_SIDES.get(written)) : undefined)
    if (value === undefined) unknown.push(`${name}[${property}=${written}]`)
    else state = state.with({ [property]: value })
  }
  return { name, state, unknown }
}

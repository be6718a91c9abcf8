import { blockState, type BlockState } from '../../data/index.ts'

export type Filling = 'water' | 'lava' | 'powder_snow'

export const FULL = 3

export const fillingOf = ({ name }: BlockState) => /^(.+)_cauldron$/.exec(name)?.[1] as Filling | undefined

/** 0 to 3. Lava always fills it. */
export const levelOf = (state: BlockState): number =>
  state.has('level') ? state.number('level') : state.is('lava_cauldron') ? FULL : 0

export function cauldronOf(filling: Filling, level: number): BlockState {
  if (level === 0) return blockState('cauldron')
  return blockState(`${filling}_cauldron`, filling === 'lava' ? {} : { level })
}

/** With one level more; undefined if it is full, or holds something else. */
export function raised(state: BlockState, filling: Filling): BlockState | undefined {
  const room = levelOf(state) < FULL && (fillingOf(state) ?? filling) === filling
  return room ? cauldronOf(filling, levelOf(state) + 1) : undefined
}

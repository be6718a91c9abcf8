import type { Slot } from '../../world/index.ts'

/** Players' maps count up from 0 and stay below this. From here to 2^31 - 1 ids are free for screens made of maps. */
export const FIRST_SCREEN_MAP_ID = 2 ** 30

/** Undefined for anything but a player's filled map. */
export function mapIdOf(stack: Slot): number | undefined {
  const id = stack?.item === 'filled_map' ? stack.components?.map_id : undefined
  return typeof id === 'number' && Number.isInteger(id) && id >= 0 && id < FIRST_SCREEN_MAP_ID ? id : undefined
}

import type { Border } from '../../survival/ports.ts'
import { encode } from '../wire/codec.ts'

const NONE: Border = { size: 59_999_968, red: false, warningBlocks: 5, warningSeconds: 15 }
const TICKS_PER_SECOND = 20
/** A red border shrinks so little, and so slowly, that for the first hour its size rounds to what it was. */
const SHRINK = { factor: 1 - 2 ** -40, ticks: 2 ** 30 }

export function encodeBorder({ size, red, warningBlocks, warningSeconds } = NONE): Buffer {
  return encode('play/initialize_world_border', {
    x: 0,
    z: 0,
    oldDiameter: size,
    newDiameter: red ? size * SHRINK.factor : size,
    speed: red ? SHRINK.ticks : 0,
    portalTeleportBoundary: NONE.size / 2,
    warningBlocks,
    warningTime: warningSeconds * TICKS_PER_SECOND,
  })
}

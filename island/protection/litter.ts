import { ALLOWED, type Entity, refuse, type Verdict, type World } from '../../world/index.ts'

/** What one outsider may have lying or flying about in a world. All of them together may have `SHARES` times that. */
export const LITTER = { entities: 64, bytes: 256 * 1024 }
const SHARES = 4

const fitsIn = (shares: number, litter: readonly Entity[]): boolean =>
  litter.length <= shares * LITTER.entities &&
  litter.reduce((sum, { dataBytes }) => sum + dataBytes, 0) <= shares * LITTER.bytes

/** Whether an outsider may drop or launch one more thing. `isOutsider` picks those who share the larger quota. */
export function checkLitter(
  world: World,
  playerId: string,
  added: Entity,
  isOutsider?: (playerId: string) => boolean,
): Verdict {
  const [own, all] = [[added], [added]]
  for (const entity of world.entities) {
    const { leftBy } = entity
    if (leftBy === playerId) own.push(entity)
    if (leftBy !== undefined && isOutsider?.(leftBy)) all.push(entity)
  }
  return fitsIn(1, own) && fitsIn(SHARES, all) ? ALLOWED : refuse('too-much-litter')
}

import type { Run } from './types.ts'

/** A whole number from 0 to `bound - 1`. The state is a 32-bit counter, which is scrambled for each draw. */
export function draw(run: Pick<Run, 'random'>, bound: number): number {
  run.random = (run.random + 0x9e3779b9) >>> 0
  let bits = Math.imul(run.random ^ (run.random >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return ((bits ^ (bits >>> 16)) >>> 0) % bound
}

import { distanceSquared } from '../../../world/index.ts'
import { type Goal, JUMP, MOVE } from './goal.ts'

const SPEED = 0.4

/** Springs at a target that is 2 to 4 blocks away. */
export const leap = (): Goal => ({
  controls: MOVE | JUMP,
  start({ mob: { target, position, velocity, onGround }, random }) {
    if (!target || !onGround) return false
    const gap = Math.sqrt(distanceSquared(position, target.position))
    if (gap < 2 || gap > 4 || !random.oneIn(3)) return false
    const [dx, dz] = [target.position.x - position.x, target.position.z - position.z]
    const scale = SPEED / (Math.hypot(dx, dz) || Infinity)
    velocity.set(dx * scale + velocity.x * 0.2, SPEED, dz * scale + velocity.z * 0.2)
    return true
  },
  keepsOn: ({ mob }) => !mob.onGround,
})

import { centreOf, NORMALS, type Point, TRAP } from '../../../world/index.ts'
import { scattered } from '../../projectiles/aim.ts'
import { Arrow } from '../../projectiles/arrow.ts'
import { SmallFireball } from '../../projectiles/fireball.ts'
import type { Projectile, Sender } from '../../projectiles/projectile.ts'
import { type Throwable, Thrown } from '../../projectiles/thrown.ts'
import { type Action, mouthOf, type Outcome, type Outlet } from './outlet.ts'

const NOBODY: Sender = { cause: TRAP, shooter: '' }

const SPEED = 1.1
const INACCURACY = 6
const ARROW_DAMAGE = 2

function muzzleOf(outlet: Outlet): Point {
  const mouth = mouthOf(outlet)
  return { ...mouth, y: mouth.y + 0.1 }
}

/** Bottles fly faster and straighter. */
function launch({ world, side }: Outlet, shot: Projectile, bottle = false): Outcome | undefined {
  const velocity = scattered(world, NORMALS[side], SPEED * (bottle ? 1.25 : 1), INACCURACY / (bottle ? 2 : 1))
  return shot.launch(world, undefined, velocity).ok ? { left: null, cue: 'dispenseLaunch' } : undefined
}

export const shootArrow: Action = (outlet) => {
  const { game, stack } = outlet
  return launch(outlet, new Arrow(game, muzzleOf(outlet), { ...NOBODY, stack, pickUp: 'anyone', damage: ARROW_DAMAGE }))
}

export const shootFire: Action = (outlet) => {
  const { game, world, front, side } = outlet
  const shot = new SmallFireball(game, centreOf(front.pos), NOBODY)
  const fired = shot.launch(world, undefined, scattered(world, NORMALS[side], 1, INACCURACY)).ok
  return fired ? { left: null, cue: 'fireChargeShot' } : undefined
}

export const hurl =
  (kind: Throwable): Action =>
  (outlet) => {
    const { game, stack } = outlet
    return launch(outlet, new Thrown(game, kind, muzzleOf(outlet), { ...NOBODY, stack }), kind.flight.lift > 0)
  }

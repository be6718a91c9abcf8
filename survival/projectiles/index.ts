/** Arrows and thrown things. Start at projectile.ts. */
import type { EntityLoaders } from '../entities/loaders.ts'
import type { ItemFamily } from '../items/behaviour.ts'
import { Arrow } from './arrow.ts'
import { bow } from './bow.ts'
import { SmallFireball } from './fireball.ts'
import { egg, experienceBottle, snowball } from './missiles.ts'
import { enderPearl } from './pearl.ts'
import { ShulkerBullet } from './shulker-bullet.ts'
import { splashPotion } from './splash.ts'
import { thrownByHand } from './throwing.ts'
import { Thrown } from './thrown.ts'

export { shootArrow } from './bow.ts'
export { throwPotion } from './splash.ts'

export const THROWABLES = [snowball, egg, enderPearl, experienceBottle, splashPotion]

export const projectileItems: readonly ItemFamily[] = [bow, ...THROWABLES.map(thrownByHand)]

export const projectileLoaders: EntityLoaders = {
  arrow: (game, record) => Arrow.load(game, record),
  shulker_bullet: (game, record) => ShulkerBullet.load(game, record),
  small_fireball: (game, record) => SmallFireball.load(game, record),
  spectral_arrow: (game, record) => Arrow.load(game, record),
  ...Object.fromEntries(
    THROWABLES.map((kind): [string, EntityLoaders[string]] => [
      kind.type,
      (game, record) => Thrown.load(game, kind, record),
    ]),
  ),
}

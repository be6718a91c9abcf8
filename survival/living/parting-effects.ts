/** The effects that act when their bearer dies. What they do is put to the gate as the bearer's own doing. */
import { blockState } from '../../data/index.ts'
import { at, below, blockPosOf, centreOf, grown, place, type World } from '../../world/index.ts'
import { isSturdy } from '../blocks/building/support.ts'
import { isMob } from '../mobs/census.ts'
import type { Living } from './living.ts'

const SLIMES = 2
/** Oozing adds no slime to a crowd of this many within two blocks. */
const SLIME_CROWD = 24
const WEB_TRIES = 15

function ooze({ game, position, box, ownCause }: Living, world: World): void {
  const near = world.entitiesIn(grown(box, 2)).filter(({ type }) => type === 'slime').length
  for (let left = Math.min(SLIMES, SLIME_CROWD - near); left > 0; left--) {
    const slime = game.mobs.create(game, world, 'slime', position.offset(0, 0.5, 0), 'spawner')
    if (!slime || !isMob(slime)) return
    slime.update(world, { size: 2 })
    slime.health = slime.fullHealth
    world.edit(ownCause, (edit) => edit.spawn(slime))
  }
}

function weave({ position, ownCause }: Living, world: World): void {
  const random = world.random('effects')
  const { x, y, z } = blockPosOf(position)
  for (let tries = WEB_TRIES, left = random.int(2, 3); tries > 0 && left > 0; tries--) {
    const pos = at(x + random.int(-1, 1), y + random.int(-1, 1), z + random.int(-1, 1))
    if (!world.blockAt(pos).isAir || !isSturdy(world.blockAt(below(pos)), 'up')) continue
    if (!world.edit(ownCause, (edit) => edit.apply([place(pos, blockState('cobweb'))])).ok) continue
    world.playSound('block.cobweb.place', centreOf(pos))
    left--
  }
}

export function releaseEffects(living: Living, world: World): void {
  if (living.effects.level('oozing') > 0) ooze(living, world)
  if (living.effects.level('weaving') > 0) weave(living, world)
}

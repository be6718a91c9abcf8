import { Living } from '../../../survival/living/living.ts'
import { ADMIN } from '../../../world/index.ts'

/** A mob that stands still and keeps the blows that reach it. */
export class Dummy extends Living {
  blows = []

  get maxHealth() {
    return 100
  }

  get category() {
    return 'monster'
  }

  suffer(world, damage) {
    this.blows.push(damage)
    return super.suffer(world, damage)
  }

  die() {}
}

export function dummyAt({ player }, position, type = 'cow') {
  const dummy = new Dummy(player.game, type, position, 100)
  player.world.edit(ADMIN, (edit) => edit.spawn(dummy))
  return dummy
}

export const potion = (id) => ({ potion_contents: { potion: id } })
export const soundsOf = ({ client }) => client.events.filter(({ kind }) => kind === 'sound').map(({ sound }) => sound)

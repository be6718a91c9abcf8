import { at, beside, NORMALS, opposite } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { stateOf } from '../../support/test-world.ts'

/** The cell that the tests build in, high above the island and clear of it. */
export const SPOT = at(24, 100, 24)
export const YAWS = { south: 0, west: 90, north: 180, east: -90 }

/** A position from a path such as `north up`, starting at the spot. */
export const near = (path = '') => (path.match(/\w+/g) ?? []).reduce((pos, side) => beside(pos, side), SPOT)

export async function openYard() {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await game.owner('Ola')
  const { island } = ola
  // A floor, so that each block's shadow need not be followed to the bottom of the world.
  island.fill(at(21, 96, 21), at(27, 96, 27), 'stone')

  const yard = {
    game,
    ola,
    island,

    /** Empties the yard, then sets the blocks, which are given by their paths from the spot. */
    arrange(blocks = {}) {
      island.fill(at(23, 97, 23), at(25, 102, 25), 'air')
      island.world.edit({ kind: 'admin' }, (edit) => {
        for (const entity of [...island.entities('item'), ...island.entities('falling_block')]) edit.despawn(entity)
        for (const [path, block] of Object.entries(blocks)) edit.setBlock(near(path), stateOf(block))
      })
      ola.standAt(at(27.5, 100, 27.5))
      ola.player.body.sneaking = false
    },

    /** Clicks a face of a block. `height`, `x` and `z` move the cursor from the middle of the face. */
    click(pos, face, { look = 'north', yaw = YAWS[look], pitch = 0, sneak = false, height, x, z } = {}) {
      const middle = (axis) => 0.5 + NORMALS[face][axis] / 2
      Object.assign(ola.player.body, { yaw, pitch, sneaking: sneak })
      ola.useOn(pos, face, { cursor: at(x ?? middle('x'), height ?? middle('y'), z ?? middle('z')) })
    },

    /** Places an item at the spot, against the block on side `on`. */
    placeOn(on, item, options) {
      ola.hold(item)
      yard.click(near(on), opposite(on), options)
    },

    /** The block at a path, with only the properties that `like` names. */
    read(path, like = '') {
      const { name, properties } = island.blockAt(near(path))
      const pairs = [...like.matchAll(/(\w+)=/g)].map(([, key]) => `${key}=${properties[key]}`)
      return pairs.length > 0 ? `${name}[${pairs.join(',')}]` : name
    },
  }
  return yard
}

import { loadTemplate, type TemplateBlock } from '../../data/index.ts'
import { at, type BlockPos, type World } from '../../world/index.ts'
import { stamp } from '../lifecycle/stamp.ts'
import type { Realm } from '../realm.ts'
import type { Skyblock } from '../skyblock.ts'

/** As data/templates/lobby.json draws it. */
const [LOW, HIGH] = [at(-4, 65, -6), at(-2, 68, -5)]
const LAMP = { pos: at(-3, 68, -6), block: 'pearlescent_froglight' }
/** Its presence says that this lobby has had its one chance of a cabinet. */
const OFFERED_KEY = 'lobby/cabinet'

const isInside = (pos: BlockPos) =>
  (['x', 'y', 'z'] as const).every((axis) => pos[axis] >= LOW[axis] && pos[axis] <= HIGH[axis])

/** It works for as long as its lamp stands. */
const stands = (world: World) => world.blockAt(LAMP.pos).is(LAMP.block)

/** A right click on any block of the arcade cabinet starts the game, whatever is in the hand. */
export function connectCabinet(sky: Skyblock): void {
  const { lobby, travel, arcade } = sky
  travel.moved.on((player, _from, to) => {
    const fixtureAt = (pos: BlockPos) => (isInside(pos) && stands(lobby.world) ? () => arcade.play(player) : undefined)
    player.rightClicks.fixtureAt = to === lobby ? fixtureAt : undefined
  })
}

export const noteCabinetOffered = ({ game }: Realm): void => game.documents.save(OFFERED_KEY, () => ({}))

/** For a saved lobby, which may be older than the cabinet. The blocks and the note go into the same checkpoint. */
export function offerCabinet(realm: Realm, world: World): void {
  realm.game.documents.load(OFFERED_KEY, (found) => {
    if (found !== 'missing') return
    noteCabinetOffered(realm)
    if (stands(world)) return
    const template = loadTemplate('lobby')
    const blocks = template.blocks.filter(({ pos }) => isInside(pos))
    if (!blocks.every((block) => fits(world, block)))
      return realm.audit('The lobby has been rebuilt where the Pang cabinet would go')
    stamp(world, { ...template, blocks }, realm.game.messages, 'en')
    realm.audit('Added the Pang cabinet to the lobby')
  })
}

/** It needs air wherever it builds, and a floor. */
function fits(world: World, { pos }: TemplateBlock): boolean {
  return world.blockAt(pos).isAir && world.blockAt({ ...pos, y: LOW.y - 1 }).boxes.length > 0
}

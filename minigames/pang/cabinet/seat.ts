import type { Player } from '../../../survival/index.ts'
import type { Sound } from '../screens/index.ts'
import { Picture } from './picture.ts'
import { EYES, newChair, newFrames } from './room.ts'

/** One client in the room: its chair, its frames and its copy of the picture. */
export class Seat {
  private readonly picture = new Picture()
  private furnished = false
  private hintKey: string | undefined

  constructor(readonly player: Player) {}

  /** For the action bar. It goes after the chair, since a client writes there how to dismount. */
  hint(key: string): void {
    this.hintKey = key
  }

  /** One tick's frame. A client that is behind gets nothing, and later all that has changed meanwhile. */
  show(screen: Uint8Array, sounds: readonly Sound[]): void {
    const { player } = this
    const { client } = player
    if (client.behind || !client.hasChunk(0, 0)) return
    for (const update of this.picture.update(screen)) client.showMap(update)
    if (!this.furnished) this.furnish()
    if (this.hintKey) client.showActionBar(player.translate(this.hintKey))
    this.hintKey = undefined
    for (const sound of sounds) client.see({ kind: 'sound', ...sound, category: 'player', at: EYES })
  }

  private furnish(): void {
    const { client, game } = this.player
    const chair = newChair(game.ids)
    for (const entity of [...newFrames(game.ids), chair]) client.see({ kind: 'entityAppeared', entity })
    client.ride(chair.id)
    this.furnished = true
  }
}

import { at, type BlockPos } from '../../world/index.ts'
import { bedsideOf } from '../sky/bedside.ts'
import type { Player } from './player.ts'

const LYING_HEIGHT = 0.6875

/** A player's lying in a bed. Whether they may, and what comes of it, is the bed's affair. */
export class Sleep {
  private lay: { head: BlockPos; tick: number } | undefined

  constructor(private readonly player: Player) {}

  get head(): BlockPos | undefined {
    return this.lay?.head
  }

  get ticks(): number {
    return this.lay ? this.player.ticks - this.lay.tick : 0
  }

  begin(head: BlockPos): void {
    const { player } = this
    const { body } = player
    player.stopActing()
    player.teleport({ ...body.pose, ...at(head.x + 0.5, head.y + LYING_HEIGHT, head.z + 0.5) })
    this.lay = { head, tick: player.ticks }
    body.stance = 'sleeping'
    body.traitsChanged()
  }

  getUp(): void {
    if (this.lay) this.player.teleport(bedsideOf(this.player.world, this.lay.head))
  }

  /** A teleport must follow, since a client that wakes picks a place beside the bed by itself. */
  end(): void {
    if (!this.lay) return
    const { body, world, client } = this.player
    this.lay = undefined
    body.stance = 'standing'
    body.traitsChanged()
    const cue = { kind: 'entityCue', id: body.id, cue: 'wakeUp' } as const
    client.see(cue)
    world.announceAbout(cue, [body], body)
  }
}

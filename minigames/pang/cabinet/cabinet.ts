import type { HeldKeys, Player } from '../../../survival/index.ts'
import { type Host, Machine } from '../screens/index.ts'
import { Keypad } from './keypad.ts'
import { blankScreen } from './picture.ts'
import type { Seat } from './seat.ts'

/** One running machine, with the seats that look at it: its player's, and those of the spectators. */
export class Cabinet {
  readonly machine: Machine
  readonly seats = new Set<Seat>()
  /** The player has chosen Leave. */
  finished = false
  /** Ticks since the player last pressed or let go of a key. */
  idleTicks = 0
  /** Spectators that the player has been told of. */
  readonly announced = new WeakSet<Player>()
  private readonly keypad = new Keypad()
  private readonly screen = blankScreen()

  constructor(
    readonly player: Player,
    host: Pick<Host, 'seed' | 'now' | 'saves' | 'ranking'>,
  ) {
    this.machine = new Machine({
      ...host,
      language: () => player.language,
      translate: (key, args) => player.translate(key, args),
      leave: () => (this.finished = true),
    })
  }

  press(keys: HeldKeys): void {
    this.idleTicks = 0
    this.keypad.report(keys)
  }

  /** Nobody loses a life that they cannot see: the game pauses when its player's client falls behind. */
  tick(): void {
    this.idleTicks++
    if (this.player.client.behind) this.machine.pause()
    const sounds = this.machine.tick(this.keypad.take())
    if (this.finished) return
    this.machine.paint(this.screen)
    for (const seat of this.seats) seat.show(this.screen, sounds)
  }
}

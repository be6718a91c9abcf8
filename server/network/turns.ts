import { type Matter, matters, type Network } from '../../island/index.ts'
import type { Intent, Player } from '../../survival/index.ts'
import type { NodeGame } from './node-game.ts'

const MAX_WAITING = 16

type Work = () => void

/**
 * A command, a click in a menu or an answer may check a balance or a team and then change it, so it runs only while this
 * node has the say over the player's account and islands. Until then it waits, and the player's other input goes on.
 */
export class Turns {
  private readonly waiting = new WeakMap<Player, Work[]>()

  constructor(
    private readonly network: Pick<Network, 'decide' | 'decides'>,
    private readonly game: NodeGame,
  ) {}

  /** Runs `work`, now or later. */
  take(player: Player, intent: Intent, work: Work): void {
    const menu = intent.kind === 'click' ? player.screen.menu : undefined
    const answers = intent.kind === 'chat' && this.game.skyblock.chat.isAsking(player)
    if (intent.kind !== 'command' && !menu && !answers) return work()
    const checked = () => (!menu || player.screen.menu === menu ? work() : player.screen.resend())
    const queue = this.waiting.get(player)
    if (queue && queue.length >= MAX_WAITING) return this.refuse(player)
    if (queue) return void queue.push(checked)
    this.waiting.set(player, [checked])
    this.next(player)
  }

  private mattersOf({ id }: Player): Matter[] {
    const { directory } = this.game.skyblock
    const own = [directory.of(id, 'player'), directory.of(id, 'society')].filter((found) => typeof found !== 'string')
    return [matters.account({ id }), ...own.map(matters.record)]
  }

  private next(player: Player): void {
    const queue = this.waiting.get(player)!
    this.network.decide(this.mattersOf(player), (given) => {
      const isHere = () => this.game.roster.has(player)
      // What has run may have put the player on another team.
      const mayRun = () => given && isHere() && this.mattersOf(player).every((key) => this.network.decides(key))
      while (queue.length > 0 && mayRun()) queue.shift()!()
      if (queue.length > 0 && given && isHere()) return this.next(player)
      this.waiting.delete(player)
      if (!given) this.refuse(player)
    })
  }

  private refuse(player: Player): void {
    player.screen.resend()
    player.say('bad', 'refusal-network-busy')
  }
}

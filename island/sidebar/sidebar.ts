import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { TICKS_PER_SECOND } from '../../world/index.ts'
import { Rota } from '../rota.ts'
import type { Skyblock } from '../skyblock.ts'
import { sidebarFor } from './lines.ts'

const CHECKING = { ticks: TICKS_PER_SECOND / 4, perTick: 25 }
const DAY = 24 * 60 * 60_000

/** The panel at the edge of each player's screen. Its text is written again only when something that it shows has changed. */
export class Sidebar {
  private readonly choice
  /** What each player's panel was made from. All of it is immutable, so to compare it is cheap. */
  private readonly sources = new WeakMap<Player, readonly unknown[]>()

  constructor(private readonly sky: Skyblock) {
    this.choice = sky.accounts.section('sidebar', z.object({ hidden: z.boolean().default(false) }))
    sky.joined.on((player) => this.refresh(player))
    const rota = new Rota(() => sky.realm.onlinePlayers(), CHECKING)
    sky.ticked.on(() => sky.eachPlayer((player) => sky.isOnline(player) && this.refresh(player), rota.next()))
  }

  /** Without `shown`, it switches. */
  choose(player: Player, shown = this.choice.of(player.id).hidden): void {
    this.choice.update(player.id, () => ({ hidden: !shown }))
    player.say('good', shown ? 'sidebar-shown' : 'sidebar-hidden')
    this.refresh(player)
  }

  private refresh(player: Player): void {
    if (player.double) return void this.sources.delete(player)
    const { hidden } = this.choice.of(player.id)
    const [before, now] = [this.sources.get(player), hidden ? [hidden] : this.sourcesOf(player)]
    if (before && now.every((source, i) => source === before[i])) return
    this.sources.set(player, now)
    player.client.showSidebar(hidden ? undefined : sidebarFor(this.sky, player))
  }

  private sourcesOf(player: Player): unknown[] {
    const { accounts, creation, realm } = this.sky
    const own = this.sky.subjectOf(player)
    const unfinished = typeof own !== 'string' && creation.isUnfinished(own)
    const day = Math.floor(realm.clock.now() / DAY)
    return [own, unfinished, accounts.of(player.id), player.language, realm.progression, day]
  }
}

import type { BossBar, SidebarView } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { BossBarSync } from './boss-bar-sync.ts'
import { SidebarSync } from './sidebar-sync.ts'

/** The sidebar and the boss bars. While they are hidden, it remembers what the game wants in them. */
export class Overlays {
  private readonly sidebar: SidebarSync
  private readonly bossBars: BossBarSync
  private wanted: { sidebar: SidebarView | undefined; bars: readonly BossBar[] } = { sidebar: undefined, bars: [] }
  private hidden = false

  constructor(connection: Connection) {
    this.sidebar = new SidebarSync(connection)
    this.bossBars = new BossBarSync(connection)
  }

  showSidebar(sidebar: SidebarView | undefined): void {
    this.sidebar.show(this.hidden ? undefined : sidebar)
    this.wanted.sidebar = sidebar
  }

  showBossBars(bars: readonly BossBar[]): void {
    this.bossBars.show(this.hidden ? [] : bars)
    this.wanted.bars = bars
  }

  hide(hidden: boolean): void {
    if (hidden === this.hidden) return
    this.hidden = hidden
    this.showSidebar(this.wanted.sidebar)
    this.showBossBars(this.wanted.bars)
  }
}

import type { Player } from './player.ts'

/** Kinds of item that a player cannot use for a while. They are not saved. */
export class Cooldowns {
  /** The player's tick at which each ends. */
  private readonly ends = new Map<string, number>()

  constructor(private readonly player: Player) {}

  start(item: string, ticks: number): void {
    this.ends.set(item, this.player.ticks + ticks)
    this.player.client.showCooldown(item, ticks)
  }

  has(item: string): boolean {
    return (this.ends.get(item) ?? 0) > this.player.ticks
  }

  /** A client forgets them when it changes world or respawns. */
  resend(): void {
    const { client, ticks } = this.player
    for (const [item, end] of this.ends) if (end > ticks) client.showCooldown(item, end - ticks)
  }
}

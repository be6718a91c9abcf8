import type { Player, PlayerRecord } from '../../survival/index.ts'
import type { Clock } from '../../world/index.ts'

/** All of a player that can change, in a form that is cheap to compare. */
function fingerprint(player: Player): unknown[] {
  const { inventory, body, world, gameMode, flying, chosenLanguage, experience } = player
  const { x, y, z } = body.position
  return [
    inventory.revision,
    x,
    y,
    z,
    body.yaw,
    body.pitch,
    world.id,
    gameMode,
    flying,
    chosenLanguage,
    experience.total,
    player.enderItems,
    JSON.stringify(player.life.save()),
  ]
}

/** Which players the next checkpoint must hold. */
export class PlayerSaves {
  private readonly captured = new WeakMap<Player, unknown[]>()
  /** Those who have left, until the checkpoint with their last record is on disk. */
  private readonly departed = new Map<string, { record: PlayerRecord; captured: boolean }>()

  constructor(
    private readonly clock: Clock,
    private readonly whenSaved: (then: () => void) => void,
  ) {}

  /** A record newer than the database's, if there is one. */
  pending(id: string): PlayerRecord | undefined {
    return this.departed.get(id)?.record
  }

  depart(player: Player): void {
    const entry = { record: player.save(this.clock.now()), captured: false }
    this.departed.set(player.id, entry)
    this.whenSaved(() => {
      if (this.departed.get(player.id) === entry) this.departed.delete(player.id)
    })
  }

  capture(online: Iterable<Player>): PlayerRecord[] {
    const records = new Map<string, PlayerRecord>()
    for (const entry of this.departed.values()) {
      if (!entry.captured) records.set(entry.record.id, entry.record)
      entry.captured = true
    }
    for (const player of online) {
      const [now, before] = [fingerprint(player), this.captured.get(player)]
      if (before && now.every((part, i) => part === before[i])) continue
      this.captured.set(player, now)
      records.set(player.id, player.save(this.clock.now()))
    }
    return [...records.values()]
  }
}

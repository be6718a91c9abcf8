import type { ListedPlayer, Player } from '../../survival/index.ts'
import { type Text, TICKS_PER_SECOND } from '../../world/index.ts'

/** Everyone's latency is sent again this often, as in vanilla. */
const LATENCY_TICKS = 30 * TICKS_PER_SECOND
const HAT = 0x40

const entryOf = ({ client, gameMode, double }: Player): ListedPlayer => ({
  profile: client.profile,
  gameMode: double?.gameMode ?? gameMode,
  latency: client.latency,
  showHat: (client.options.skinParts & HAT) !== 0,
})

const isOnStage = ({ away, double }: Player) => away !== undefined && !double

/** Someone who watches a stage is a spectator to their own client alone, which reads that from its entry too. */
function asSeenBy(player: Player, entries: readonly ListedPlayer[]): readonly ListedPlayer[] {
  const { id } = player
  if (!isOnStage(player) || !entries.some(({ profile }) => profile.id === id)) return entries
  return entries.map((entry) => (entry.profile.id === id ? { ...entry, gameMode: 'spectator' } : entry))
}

/** Who is playing, and the player list that they all see. */
export class Roster {
  private readonly players = new Map<string, Player>()
  private readonly listed = new Map<Player, ListedPlayer>()
  /** Those whose own entry was last sent for an absence. */
  private readonly away = new WeakSet<Player>()
  private ticks = 0

  get size(): number {
    return this.players.size
  }

  all(): IterableIterator<Player> {
    return this.players.values()
  }

  byId(id: string): Player | undefined {
    return this.players.get(id)
  }

  has(player: Player): boolean {
    return this.listed.has(player)
  }

  /** In any letter case; of two who differ only in that, the exact one. */
  named(name: string): Player | undefined {
    const alike = [...this.all()].filter((player) => player.name.toLowerCase() === name.toLowerCase())
    return alike.find((player) => player.name === name) ?? alike[0]
  }

  /** The first few, for the server list. */
  sample(count: number): { id: string; name: string }[] {
    const players = this.all()
    return Array.from({ length: Math.min(count, this.size) }, () => {
      const { id, name } = players.next().value as Player
      return { id, name }
    })
  }

  /** Call in the tick in which the player enters a world: clients must have the entry before they are shown the body. */
  add(player: Player): void {
    const entries = [entryOf(player)]
    for (const { client } of this.all()) client.listPlayers('add', entries)
    this.players.set(player.id, player)
    this.listed.set(player, entries[0]!)
    player.client.listPlayers('add', [...this.listed.values()])
  }

  remove(player: Player): void {
    this.players.delete(player.id)
    this.listed.delete(player)
    const ids = [player.id]
    for (const { client } of this.all()) client.unlistPlayers(ids)
  }

  broadcast(text: Text): void {
    for (const { client } of this.all()) client.showMessage(text)
  }

  /** Sends the entries that have changed. */
  tick(): void {
    const everyone = ++this.ticks % LATENCY_TICKS === 0
    const changed: ListedPlayer[] = []
    for (const [player, shown] of this.listed) {
      const showHat = (player.client.options.skinParts & HAT) !== 0
      if (!everyone && shown.gameMode === (player.double ?? player).gameMode && shown.showHat === showHat) continue
      changed.push(entryOf(player))
      this.listed.set(player, changed.at(-1)!)
    }
    for (const player of this.all()) {
      if (changed.length > 0) player.client.listPlayers('update', asSeenBy(player, changed))
      this.noticeAbsence(player)
    }
  }

  private noticeAbsence(player: Player): void {
    if (this.away.has(player) === isOnStage(player)) return
    if (isOnStage(player)) this.away.add(player)
    else this.away.delete(player)
    player.client.listPlayers('update', asSeenBy(player, [entryOf(player)]))
  }
}

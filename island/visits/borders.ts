import { isDeepStrictEqual } from 'node:util'
import type { Border, Player } from '../../survival/index.ts'
import type { Island } from '../island.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'

const OWN = { red: false, warningPercent: 10, warningSeconds: 3 }
const FOREIGN = { red: true, warningPercent: 20, warningSeconds: 10 }

interface Showing {
  readonly island: Island
  readonly until: number
  /** The player has been beyond the usual size. It stays so, or the wall would close behind them. */
  widened: boolean
  /** What their client has. */
  wall: Border | undefined
}

/** The side of the smallest square round the middle of the world that holds the player. */
const spanOf = ({ body: { position } }: Player) => 2 * Math.max(Math.abs(position.x), Math.abs(position.z))

/**
 * The wall that `/island border` shows to one player. A client treats it as solid, so it always gives way: it moves out
 * to the build area for someone beyond it, and is not drawn for someone beyond that. It never does harm.
 */
export class Borders {
  private readonly showings = new Map<Player, Showing>()
  private readonly onArrival = new Map<Player, (island: Island) => void>()

  constructor(private readonly sky: Skyblock) {
    sky.ticked.on(() => this.tick())
    sky.travel.moved.on((player, _from, to) => {
      const then = this.onArrival.get(player)
      this.onArrival.delete(player)
      this.showings.delete(player)
      if (to?.island) then?.(to.island)
    })
  }

  toggle(player: Player): void {
    if (this.showings.has(player)) this.hide(player)
    else this.show(player)
  }

  show(player: Player): void {
    this.onIsland(player, 'island border show', (island) => {
      const { clock, settings } = this.sky.realm
      const seconds = settings.islands.borderSeconds
      const { wall } = this.showings.get(player) ?? {}
      const showing: Showing = { island, until: clock.now() + seconds * 1000, widened: false, wall }
      this.showings.set(player, showing)
      this.refresh(player, showing)
      if (showing.wall) player.say('good', 'border-shown', { size: showing.wall.size, seconds })
      else player.say('hint', 'border-beyond')
    })
  }

  hide(player: Player): void {
    player.say('plain', this.showings.has(player) ? 'border-hidden' : 'border-not-shown')
    this.end(player)
  }

  /** Of the wall that they see, or else of the one that they would be shown. */
  describe(player: Player): void {
    this.onIsland(player, 'island border info', (island) => {
      const showing = this.showings.get(player)
      const { size, red, warningBlocks, warningSeconds } = this.wallFor(player, island, showing?.widened)
      const area = island.record.size
      player.say('hint', 'border-info-title', { island: island.record.name })
      player.say('plain', 'border-info-size', { size })
      player.say('plain', 'border-info-area', { size: area, from: -area / 2, to: area / 2 - 1 })
      player.say('plain', red ? 'border-info-foreign' : 'border-info-own')
      player.say('plain', 'border-info-warning', { blocks: warningBlocks, seconds: warningSeconds })
      player.say('plain', 'border-info-damage')
      if (spanOf(player) > area) return player.say('plain', 'border-beyond')
      if (!showing) return player.say('plain', 'border-not-shown')
      const seconds = Math.ceil((showing.until - this.sky.realm.clock.now()) / 1000)
      player.say('plain', 'border-info-left', { seconds })
    })
  }

  /** Someone who is on no island goes home first. If that is on another server, `command` runs there. */
  private onIsland(player: Player, command: string, then: (island: Island) => void): void {
    const { loaded, travel } = this.sky
    const here = loaded.of(player.world)
    if (here) return then(here)
    const home = this.sky.islandFor(player)
    if (!home || !travel.mayEnter(player, home)) return
    player.say('hint', 'home-preparing')
    travel.goTo(
      player,
      home,
      () => {
        player.say('good', 'home-moving')
        this.onArrival.set(player, then)
      },
      { command },
    )
  }

  private tick(): void {
    for (const [player, showing] of this.showings) {
      // A restore replaces the world under its players, with no journey.
      const over = this.sky.realm.clock.now() >= showing.until || showing.island !== this.sky.loaded.of(player.world)
      if (over || player.double) this.end(player)
      else this.refresh(player, showing)
    }
  }

  private end(player: Player): void {
    if (this.showings.get(player)?.wall) player.client.showBorder(undefined)
    this.showings.delete(player)
  }

  private refresh(player: Player, showing: Showing): void {
    const { island } = showing
    const fitted = this.wallFor(player, island, showing.widened)
    showing.widened = fitted.size === island.record.size
    const wall = spanOf(player) > fitted.size ? undefined : fitted
    if (!isDeepStrictEqual(wall, showing.wall)) player.client.showBorder((showing.wall = wall))
  }

  private wallFor(player: Player, { record }: Island, widened = false): Border {
    const usual = Math.round(record.size * this.sky.realm.settings.islands.borderFactor)
    const size = widened || spanOf(player) > usual ? record.size : usual
    const { red, warningPercent, warningSeconds } = isOnTeam(record, player.id) ? OWN : FOREIGN
    return { size, red, warningBlocks: Math.floor((size * warningPercent) / 100), warningSeconds }
  }
}

import type { Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import type { Skyblock } from '../skyblock.ts'
import { Borders } from './borders.ts'
import { Browser } from './browser.ts'
import { isOpenTo } from './figures.ts'
import { noteMove } from './guests.ts'
import { tellInfo } from './info.ts'
import { Ratings } from './ratings.ts'

/** Finding other players' islands, going there, and looking at them. */
export class Visits {
  readonly borders: Borders
  readonly ratings: Ratings
  private readonly browser: Browser

  constructor(private readonly sky: Skyblock) {
    sky.travel.moved.on((player, from, to) => noteMove(sky, player, from, to))
    this.borders = new Borders(sky)
    this.ratings = new Ratings(sky)
    this.browser = new Browser(sky)
  }

  /** Goes to the island that the named player owns or belongs to. */
  visit(player: Player, name: string): void {
    this.findIslandOf(player, name, (record, host) => this.goTo(player, record, host))
  }

  goTo(player: Player, record: IslandRecord, host = record.ownerName): void {
    const { travel } = this.sky
    if (!travel.mayEnter(player, record)) return
    player.say('good', 'visit-going', { name: host })
    travel.goTo(player, record)
  }

  openList(player: Player): void {
    this.browser.openPublic(player)
  }

  openRanking(player: Player): void {
    this.browser.openRanking(player)
  }

  /** Without a name, of the island that their commands act on. */
  showInfo(player: Player, name?: string): void {
    if (name === undefined) {
      const own = this.sky.islandFor(player)
      return own && tellInfo(this.sky, player, own)
    }
    this.findIslandOf(player, name, (record, host) => {
      if (isOpenTo(record, player)) tellInfo(this.sky, player, record)
      else player.say('bad', 'info-private', { name: host })
    })
  }

  /** Calls back only with a finished island, and only if the asker is still online. */
  findIslandOf(asker: Player, typed: string, then: (record: IslandRecord, host: string) => void): void {
    const { realm, directory, creation } = this.sky
    realm.findPlayer(typed, (host) => {
      if (!host) return asker.say('bad', 'visit-unknown-player', { name: typed })
      const { id, name } = host
      directory.find(id, 'player', (found) => {
        if (!this.sky.isOnline(asker)) return
        if (found === 'none') asker.say('bad', 'visit-no-island', { name })
        else if (found === 'unreadable') asker.say('bad', 'island-unreadable')
        else if (creation.isUnfinished(found)) asker.say('hint', 'visit-unfinished', { name })
        else then(found, name)
      })
    })
  }
}

import {
  action,
  type Button,
  type Buttons,
  closing,
  frame,
  type Icon,
  openMenu,
  pagedMenu,
  type Player,
} from '../../survival/index.ts'
import { type IslandQuery, type IslandRecord, totalPoints } from '../ports.ts'
import { denialOf } from '../protection/access.ts'
import { isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { figuresOf, isOpenTo, timeSince } from './figures.ts'

/** In characters; no island's name is longer. */
const MAX_SEARCH = 32
const MEDALS = ['diamond_block', 'gold_block', 'iron_block']

/** One window of islands. */
interface Listing {
  /** Its message is the title, and `<key>-empty` is shown when there are no rows. */
  readonly key: string
  readonly query: IslandQuery
  /** Level and points are shown even of an island that is not open to the reader. */
  readonly showsPoints?: boolean
  /** Reads whatever else the window needs. */
  prepare?(found: readonly IslandRecord[], then: () => void): void
  /** Gets the newest version of each island found that still exists. */
  arrange(records: IslandRecord[]): IslandRecord[]
  /** What to show differently from a plain row. */
  dress?(plain: Icon, record: IslandRecord, index: number): Partial<Icon>
  extras(): Buttons
}

const byPoints = (records: IslandRecord[]) => records.sort((a, b) => totalPoints(b) - totalPoints(a))
const publicByPoints = (records: IslandRecord[]) => byPoints(records.filter(({ access }) => access === 'public'))

/** The windows that list islands. Each opens when its rows have been read, and then follows their records. */
export class Browser {
  /** A player waits for one list at a time. Changing world or quitting gives it up. */
  private readonly awaited = new Map<Player, Listing>()

  constructor(private readonly sky: Skyblock) {
    sky.travel.moved.on((player) => this.awaited.delete(player))
  }

  openPublic(player: Player, search = ''): void {
    const { chat, settings, realm } = this.sky
    const ask = () =>
      chat.ask(player, 'browse-search-question', (answer) =>
        this.openPublic(player, [...answer].slice(0, MAX_SEARCH).join('')),
      )
    const sought = { item: 'paper', name: player.translate('browse-sought', { search }) }
    this.open(player, {
      key: 'browse-public',
      query: { by: 'public', search, limit: realm.settings.islands.publicListSize },
      arrange: publicByPoints,
      extras: () => ({
        ...frame(player, 6, () => (search ? this.openPublic(player) : settings.openMain(player))),
        ...(search && { 4: { icon: sought } }),
        47: action(player, 'spyglass', 'browse-search', ask),
        51: action(player, 'writable_book', 'browse-history', () => this.openHistory(player)),
      }),
    })
  }

  /** Every player's island, private ones too. The reader's own is shown above the list, whether it is in it or not. */
  openRanking(player: Player): void {
    const { settings, realm } = this.sky
    let [ranked, placeBeyond]: [IslandRecord[], number | undefined] = [[], undefined]
    const ownRow = (): Buttons => {
      const own = this.ownIsland(player)
      const place = own && (ranked.findIndex(({ id }) => id === own.id) + 1 || placeBeyond)
      if (!own || !place) return {}
      const { level, points } = figuresOf(this.sky, player, own)
      return {
        4: { icon: { item: 'nether_star', name: player.translate('top-own', { place }), lore: [level, points] } },
      }
    }
    this.open(player, {
      key: 'top-title',
      showsPoints: true,
      query: { by: 'top', limit: realm.settings.islands.publicListSize },
      prepare: (found, then) =>
        this.findPlaceBeyond(player, found, (place) => {
          placeBeyond = place
          then()
        }),
      arrange: (records) => (ranked = byPoints(records)),
      dress: (_, record, index) => ({
        name: player.translate('browse-place', { place: index + 1, island: record.name }),
        ...(MEDALS[index] && { item: MEDALS[index] }),
        glows: isOnTeam(record, player.id),
      }),
      extras: () => ({ ...frame(player, 6, () => settings.openMain(player)), ...ownRow() }),
    })
  }

  private ownIsland({ id }: Player): IslandRecord | undefined {
    const own = this.sky.directory.of(id, 'player')
    return typeof own !== 'string' && own.status === 'ready' ? own : undefined
  }

  /** The place of the player's island, if they have one that is not among those found. Equals there share a place. */
  private findPlaceBeyond(player: Player, found: readonly IslandRecord[], then: (place?: number) => void): void {
    const { realm } = this.sky
    const own = this.ownIsland(player)
    if (!own || found.some(({ id }) => id === own.id)) return then()
    realm.whenDone(realm.storage.placeOf(totalPoints(own)), (outcome) => {
      if (!outcome.ok) realm.logFailure("Could not read an island's place", outcome.error)
      then(outcome.ok ? Math.max(outcome.value, found.length + 1) : undefined)
    })
  }

  private openHistory(player: Player): void {
    const { accounts, realm } = this.sky
    const times = new Map(accounts.of(player.id).visited.map(({ id, at }) => [id, at]))
    const ids = [...times.keys()]
    this.open(player, {
      key: 'browse-history',
      query: { by: 'ids', ids },
      arrange: (records) => records.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
      dress: ({ lore = [] }, { id }) => ({
        lore: [...lore, player.translate('browse-last-visit', { ago: timeSince(realm, player, times.get(id)!) })],
      }),
      extras: () => frame(player, 6, () => this.openPublic(player)),
    })
  }

  private open(player: Player, listing: Listing): void {
    if (this.awaited.has(player)) return
    this.awaited.set(player, listing)
    this.sky.directory.list(listing.query, (found) => {
      if (listing.prepare) listing.prepare(found, () => this.show(player, listing, found))
      else this.show(player, listing, found)
    })
  }

  private show(player: Player, listing: Listing, found: readonly IslandRecord[]): void {
    if (this.awaited.get(player) !== listing) return
    this.awaited.delete(player)
    if (!player.body.alive) return
    const title = player.translate(listing.key)
    const name = player.translate('browse-nothing')
    const empty = { item: 'cobweb', name, lore: [player.translate(`${listing.key}-empty`)] }
    const entries = this.rows(player, listing, found)
    openMenu(player, pagedMenu(player, { title, empty, entries, extras: () => listing.extras() }))
  }

  /** A row's text is written again only when its record has changed. */
  private rows(player: Player, listing: Listing, found: readonly IslandRecord[]): () => Button[] {
    const { directory } = this.sky
    const icons = new WeakMap<IslandRecord, Icon>()
    const newest = (record: IslandRecord) => directory.byId(record.id) ?? record
    return () =>
      listing.arrange(found.map(newest).filter(({ status }) => status === 'ready')).map((record, index) => {
        const plain = icons.get(record) ?? this.iconOf(player, record, listing)
        icons.set(record, plain)
        return {
          icon: { ...plain, ...listing.dress?.(plain, record, index) },
          press: closing(player, () => this.sky.visits.goTo(player, newest(record))),
        }
      })
  }

  private iconOf(player: Player, record: IslandRecord, { showsPoints }: Listing): Icon {
    const { owner, level, points, team, visits, rating, access } = figuresOf(this.sky, player, record)
    const closed = showsPoints ? [owner, level, points] : [owner, access]
    const denial = denialOf(record, player.id)
    return {
      item: 'player_head',
      owner: { id: record.ownerId, name: record.ownerName },
      name: record.name,
      lore: isOpenTo(record, player) ? [owner, level, points, team, visits, rating] : closed,
      hint: player.translate(denial ? `access-${denial}` : 'browse-visit-hint'),
    }
  }
}

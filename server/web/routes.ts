import { readFileSync } from 'node:fs'
import type { IncomingHttpHeaders } from 'node:http'
import { packagePath } from '../../data/index.ts'
import type { Hosting } from '../attachment.ts'
import type { PictureSize } from '../render/index.ts'
import { Allowance } from '../allowance.ts'
import { Gallery } from './gallery.ts'
import { healthOf } from './health.ts'
import { languageFor } from './language.ts'
import { Listings } from './listings.ts'
import { Metrics } from './metrics.ts'
import { pageOf } from './page.ts'
import { failure, json, type Reply } from './reply.ts'

/** For all visitors together, since they share the tick's thread, and behind a proxy an address too. */
const VISITS = { burst: 200, perSecond: 40 }
/** Counted apart, so that a crowd on the page does not blind the monitoring. */
const SCRAPES = { burst: 20, perSecond: 5 }
/** In characters; no island's name is longer. */
const MAX_SEARCH = 32
const ENDPOINTS = ['api/status', 'api/ranking', 'api/pang', 'api/islands', 'api/islands/{id}']

const NO_ISLAND = failure(404, 'There is no public island with that id.')
const TOO_MANY = failure(429, 'Too many requests.', { 'retry-after': '1' })

const asset = (name: string, type: string): Reply => ({
  status: 200,
  type,
  body: readFileSync(packagePath('data/web', name)),
  headers: { 'cache-control': 'max-age=3600' },
})

const searchOf = (query: URLSearchParams) =>
  [...(query.get('q') ?? '').replace(/\p{Cc}/gu, '').trim()].slice(0, MAX_SEARCH).join('')

/** What each address answers. Nothing here changes the game. */
export class Routes {
  readonly metrics: Metrics
  private readonly listings: Listings
  private readonly gallery: Gallery
  private readonly visits: Allowance
  private readonly scrapes: Allowance
  private readonly startedAt: number
  private readonly assets = new Map([
    ['/style.css', asset('style.css', 'text/css; charset=utf-8')],
    ['/icon.svg', asset('icon.svg', 'image/svg+xml')],
  ])

  constructor(private readonly hosting: Hosting) {
    const { now } = hosting.game.timings
    this.startedAt = now()
    this.visits = new Allowance(VISITS, now)
    this.scrapes = new Allowance(SCRAPES, now)
    this.listings = new Listings(hosting)
    this.gallery = new Gallery(this.listings, now, (line) => hosting.log.warn(line))
    this.metrics = new Metrics(hosting, this.gallery)
  }

  async answer(path: string, query: URLSearchParams, headers: IncomingHttpHeaders): Promise<Reply> {
    if (path === '/healthz') {
      const { status } = this.health()
      return json({ status }, status === 'ok' || status === 'slow' ? 200 : 503)
    }
    if (path === '/metrics') return this.scrapes.take() ? this.metrics.report() : TOO_MANY
    if (!this.visits.take()) return TOO_MANY
    if (path === '/') return this.page(query, headers)
    if (/^\/api(\/|$)/.test(path)) {
      const reply = await this.api(path.slice('/api'.length).replace(/\/$/, ''), query)
      return { ...reply, headers: { 'access-control-allow-origin': '*' } }
    }
    const [, id, size] = /^\/islands\/([\w-]{1,64})\/(small|large)\.png$/.exec(path) ?? []
    if (id) return this.picture(id, size as PictureSize, headers)
    return this.assets.get(path) ?? failure(404, 'There is nothing at this address.')
  }

  async close(): Promise<void> {
    await Promise.all([this.gallery.close(), this.listings.close()])
  }

  private health() {
    return healthOf(this.hosting, this.startedAt)
  }

  private async api(path: string, query: URLSearchParams): Promise<Reply> {
    const { listings } = this
    switch (path) {
      case '':
        return json({ endpoints: ENDPOINTS })
      case '/status':
        return json(this.health())
      case '/ranking':
        return json({ islands: await listings.ranking() })
      case '/islands':
        return json({ islands: await listings.publicIslands(searchOf(query)) })
      case '/pang': {
        const runs = await listings.pang()
        return runs ? json({ runs }) : failure(500, "Pang's ranking cannot be read.")
      }
    }
    const id = /^\/islands\/([\w-]{1,64})$/.exec(path)?.[1]
    if (!id) return failure(404, `There is no such endpoint. Try ${ENDPOINTS.join(', ')}.`)
    const island = await listings.publicIsland(id)
    return island ? json(island) : NO_ISLAND
  }

  private async page(query: URLSearchParams, headers: IncomingHttpHeaders): Promise<Reply> {
    const { listings } = this
    const view = {
      language: languageFor(query.get('lang'), headers['accept-language']),
      search: searchOf(query),
      page: Number(/^[1-9]\d{0,3}$/.exec(query.get('page') ?? '')?.[0] ?? 1),
    }
    const [ranking, islands, pang] = await Promise.all([
      listings.ranking(),
      listings.publicIslands(view.search),
      listings.pang(),
    ])
    const body = pageOf(this.hosting.messages, view, { health: this.health(), ranking, islands, pang })
    return { status: 200, type: 'text/html; charset=utf-8', body, headers: { vary: 'Accept-Language' } }
  }

  private async picture(id: string, size: PictureSize, headers: IncomingHttpHeaders): Promise<Reply> {
    const picture = (await this.listings.publicIsland(id)) && (await this.gallery.pictureOf(id, size))
    if (!picture) return NO_ISLAND
    if (picture === 'failed') return failure(500, 'This island could not be drawn.')
    const { png, etag } = picture
    return {
      status: headers['if-none-match']?.includes(etag) ? 304 : 200,
      type: 'image/png',
      body: png,
      headers: { etag },
    }
  }
}

/** The page. It has no script, and its addresses are relative, so that it works under any path of a proxy. */
import { type Language, LANGUAGES, type MessageArgs, type Messages } from '../../data/index.ts'
import { PICTURE_SIZES } from '../render/index.ts'
import type { Health } from './health.ts'
import { html, type Markup } from './html.ts'
import type { PangRow, PublicIsland, RankingRow } from './listings.ts'

const ISLANDS_A_PAGE = 6
/** The rest of the ranking is folded away. */
const LEADERS = 10
const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', pl: 'Polski' }
const NUMBERS = new Map(LANGUAGES.map((each) => [each, new Intl.NumberFormat(each, { maximumFractionDigits: 1 })]))

export interface View {
  readonly language: Language
  readonly search: string
  /** Of the pictures, from 1. */
  readonly page: number
}

export interface Facts {
  readonly health: Health
  readonly ranking: readonly RankingRow[]
  readonly islands: readonly PublicIsland[]
  readonly pang: readonly PangRow[] | undefined
}

interface Voice {
  readonly t: (key: string, args?: MessageArgs) => string
  readonly n: (value: number) => string
}

function addressOf({ language, search, page }: View): string {
  return `?${new URLSearchParams({ lang: language, ...(search && { q: search }), ...(page > 1 && { page: String(page) }) }).toString()}`
}

function healthTiles({ t, n }: Voice, { players, islandsLoaded, tps, tickMs, uptimeSeconds }: Health): Markup {
  const minutes = Math.floor(uptimeSeconds / 60)
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24]
  const uptime = days > 0 ? t('web-days', { days, hours }) : t('web-hours', { hours, minutes: minutes % 60 })
  const tiles = [
    ['web-players', `${n(players.online)} / ${n(players.max)}`],
    ['web-islands-loaded', n(islandsLoaded)],
    ['web-tps', n(tps)],
    ['web-tick', `${n(tickMs.mean)} ms`],
    ['web-uptime', uptime],
  ] as const
  return html`<dl id="health" aria-label="${t('web-health')}">
    ${tiles.map(
      ([key, value]) =>
        html`<div>
          <dt>${t(key)}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`
}

const table = ({ t }: Voice, who: string, score: string, rows: readonly Markup[]): Markup =>
  html`<table>
    <thead>
      <tr>
        <th>#</th>
        <th>${t(who)}</th>
        <th>${t('web-level')}</th>
        <th>${t(score)}</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`

const row = ({ n }: Voice, place: number, who: Markup, level: number, score: number): Markup =>
  html`<tr>
    <td><span class="place place-${place}">${place}</span></td>
    <td>${who}</td>
    <td>${n(level)}</td>
    <td>${n(score)}</td>
  </tr>`

const notice = (text: string): Markup => html`<p class="empty">${text}</p>`

function rankingTables(voice: Voice, ranking: readonly RankingRow[]): Markup {
  if (ranking.length === 0) return notice(voice.t('web-ranking-empty'))
  const rows = ranking.map(({ place, id, name, owner, level, points }) => {
    const title = id ? html`<a href="islands/${id}/large.png"><bdi>${name}</bdi></a>` : html`<bdi>${name}</bdi>`
    return row(voice, place, html`${title}<small><bdi>${owner}</bdi></small>`, level, points)
  })
  const part = (from: number, to?: number) => table(voice, 'web-island', 'web-points', rows.slice(from, to))
  const more = voice.t('web-ranking-more', { from: LEADERS + 1, to: rows.length })
  return html`${part(0, LEADERS)}${
    rows.length > LEADERS &&
    html`<details>
      <summary>${more}</summary>
      ${part(LEADERS)}
    </details>`
  }`
}

function pangTable(voice: Voice, runs: Facts['pang']): Markup {
  if (!runs?.length) return notice(voice.t(runs ? 'cabinet-top-empty' : 'web-pang-unreadable'))
  const rows = runs.map(({ place, name, level, score }) => row(voice, place, html`<bdi>${name}</bdi>`, level, score))
  return table(voice, 'web-player', 'web-score', rows)
}

function card({ t }: Voice, { name, owner, level, teamSize, visits, rating, pictures }: PublicIsland): Markup {
  const { width, height } = PICTURE_SIZES.small
  const facts = [
    t('web-card-level', { level }),
    t('web-card-team', { count: teamSize }),
    t('web-card-visits', { count: visits }),
    ...(rating.votes > 0 ? [t('web-card-rating', rating)] : []),
  ]
  return html`<li>
    <a href="${pictures.large}"
      ><img src="${pictures.small}" width="${width}" height="${height}" alt="${t('web-picture', { name })}"
    /></a>
    <h3><bdi>${name}</bdi></h3>
    <p>${facts.map((fact) => html`<span>${fact}</span>`)}</p>
    <code>/island visit ${owner}</code>
  </li>`
}

function gallery(voice: Voice, view: View, islands: readonly PublicIsland[]): Markup {
  const { t } = voice
  if (islands.length === 0) return notice(t(view.search ? 'web-search-empty' : 'web-public-empty'))
  const pages = Math.ceil(islands.length / ISLANDS_A_PAGE)
  const page = Math.min(view.page, pages)
  const link = (to: number, key: string) =>
    to >= 1 && to <= pages
      ? html`<a href="${addressOf({ ...view, page: to })}#islands">${t(key)}</a>`
      : html`<span></span>`
  const shown = islands.slice((page - 1) * ISLANDS_A_PAGE, page * ISLANDS_A_PAGE)
  const pager = html`<nav class="pager">
    ${link(page - 1, 'web-previous')}<span>${t('web-page', { page, pages })}</span>${link(page + 1, 'web-next')}
  </nav>`
  return html`<ul class="cards">
      ${shown.map((island) => card(voice, island))}
    </ul>
    ${pages > 1 && pager}`
}

export function pageOf(messages: Messages, view: View, { health, ranking, islands, pang }: Facts): string {
  const { language, search } = view
  const voice: Voice = {
    t: (key, args) => messages.format(language, key, args),
    n: (value) => NUMBERS.get(language)!.format(value),
  }
  const { t } = voice
  const languageLink = (each: Language) =>
    html`<a href="${addressOf({ ...view, language: each })}" lang="${each}" aria-current="${String(each === language)}"
      >${LANGUAGE_NAMES[each]}</a
    >`
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${t('web-title')}</title>
        <link rel="stylesheet" href="style.css" />
        <link rel="icon" href="icon.svg" />
      </head>
      <body>
        <header>
          <img src="icon.svg" width="64" height="64" alt="" />
          <div>
            <h1>${t('web-title')}</h1>
            <p>${health.motd}</p>
            <p>
              <span class="status ${health.status}">${t(`web-status-${health.status}`)}</span> Minecraft Java Edition
              ${health.gameVersion}
            </p>
          </div>
          <nav aria-label="${t('web-language')}">${LANGUAGES.map(languageLink)}</nav>
        </header>
        <main>
          ${healthTiles(voice, health)}
          <section id="islands">
            <h2>${t('web-public')}</h2>
            <form role="search" action="#islands">
              <input type="hidden" name="lang" value="${language}" />
              <input
                type="search"
                name="q"
                value="${search}"
                maxlength="32"
                placeholder="${t('web-search-hint')}"
                aria-label="${t('web-search-hint')}"
              />
              <button>${t('web-search')}</button>
            </form>
            ${gallery(voice, view, islands)}
          </section>
          <section id="ranking">
            <h2>${t('web-ranking')}</h2>
            ${rankingTables(voice, ranking)}
          </section>
          <section id="pang">
            <h2>${t('web-pang')}</h2>
            ${pangTable(voice, pang)}
          </section>
        </main>
        <footer>${t('web-footer')} <a href="api">JSON</a></footer>
      </body>
    </html>`.source
}

import { onTestFinished } from 'vitest'
import { attachWeb } from '../../../server/web/index.ts'
import { testGame } from '../../support/game.ts'

export const SCRIPT = '<script>alert(1)</script>'

/** A test game with its web listener on a free loopback port. The game ticks while a request is open. */
export async function site(options = {}) {
  const game = await testGame({ ...options, settings: { ...options.settings, web: { enabled: true, port: 0 } } })
  const { settings, log, messages, parts } = game
  const hosting = { settings, log, messages, storage: options.wrapStorage?.(game.storage) ?? game.storage, game: parts }
  const web = await attachWeb(hosting)
  onTestFinished(() => web.close())
  const url = `http://127.0.0.1:${web.port}`

  async function ticking(work) {
    const ticker = setInterval(() => parts.tasks.busy && game.tick(), 2)
    try {
      return await work
    } finally {
      clearInterval(ticker)
    }
  }
  const get = (path, init) => ticking(fetch(url + path, init))
  return {
    game,
    hosting,
    url,
    ticking,
    get,
    json: async (path) => (await get(path)).json(),
    text: async (path, init) => (await get(path, init)).text(),
    /** Saves, and lets the lists that the web remembers grow old. */
    refresh: () => game.run(101),
  }
}

export const pangRanking = (names) => ({
  version: 1,
  entries: names.map((name, i) => ({ runId: `secret-run-${i}`, name, score: 182_400 - i * 17_350, board: 12 - i })),
})

/** Ola's is public, and Kuba's, with Zosia on its team, is private. */
export async function twoIslands(options) {
  const web = await site(options)
  const [ola, kuba] = [await web.game.owner('Ola'), await web.game.owner('Kuba')]
  await ola.command(`island name ${SCRIPT}`)
  await ola.command('island access public')
  await kuba.command('island access private')
  await web.game.member('Zosia', kuba)
  await web.refresh()
  return { ...web, ola, kuba, open: web.game.recordOf(ola).id, closed: web.game.recordOf(kuba).id }
}

import { expect, test } from 'vitest'
import { defaultSettings } from '../../../server/settings/index.ts'
import { attachWeb } from '../../../server/web/index.ts'
import { languageFor } from '../../../server/web/language.ts'
import { Turns } from '../../../server/web/turns.ts'
import { pangRanking, SCRIPT, site, twoIslands } from './site.ts'

test('it is off by default, and on loopback unless told otherwise', async () => {
  const settings = defaultSettings()
  expect([await attachWeb({ settings }), settings.web.host]).toEqual([undefined, '127.0.0.1'])
})

test('a busy port names the setting', async () => {
  const { hosting, url } = await site()
  const settings = defaultSettings({ web: { enabled: true, port: Number(new URL(url).port) } })
  await expect(attachWeb({ ...hosting, settings })).rejects.toThrow(/port \d+ is already in use. Change web.port/)
})

test('nothing of a private island is shown beyond its ranking row, from the moment that it closes', async () => {
  const { json, text, get, ola, open, closed } = await twoIslands()
  const row = { place: expect.any(Number), level: 1, points: expect.any(Number) }
  expect((await json('/api/ranking')).islands).toEqual(
    expect.arrayContaining([
      { ...row, name: SCRIPT, owner: 'Ola', id: open },
      { ...row, name: expect.stringContaining('Kuba'), owner: 'Kuba' },
    ]),
  )
  expect((await json('/api/islands')).islands).toEqual([await json(`/api/islands/${open}`)])
  expect((await json('/api/islands?q=kuba')).islands).toEqual([])
  expect((await json('/api/islands?q=OL')).islands).toMatchObject([{ id: open, teamSize: 1 }])
  for (const path of ['/', '/api/ranking', '/api/status', '/metrics'])
    expect(await text(path)).not.toMatch(new RegExp(`${closed}|Zosia`))

  const answers = (id) =>
    Promise.all(
      [`/api/islands/${id}`, `/islands/${id}/small.png`].map(async (path) => {
        const response = await get(path)
        return [response.status, await response.text()]
      }),
    )
  const unknown = await answers('no-such-island')
  expect(unknown.map(([status]) => status)).toEqual([404, 404])
  expect(await answers(closed)).toEqual(unknown)
  await ola.command('island access whitelist')
  expect(await answers(open)).toEqual(unknown)
  for (const path of ['/', '/api/ranking', '/api/islands']) expect(await text(path)).not.toContain(open)
})

test('an island that cannot be read costs its picture, and one line in the log', async () => {
  const wrapStorage = (storage) => ({
    ...storage,
    world: (id) => (broken ? Promise.reject(new Error('a chunk is damaged')) : storage.world(id)),
  })
  let broken = false
  const { game, get, open } = await twoIslands({ wrapStorage })
  broken = true
  for (let i = 0; i < 2; i++) expect((await get(`/islands/${open}/large.png`)).status).toBe(500)
  expect(game.logs.filter(({ msg }) => msg.includes('a chunk is damaged'))).toHaveLength(1)
  expect((await get('/')).status).toBe(200)
})

test("the page speaks the reader's language, and players' text stays text", async () => {
  const { game, get, text, json } = await twoIslands({ settings: { server: { motd: '§aHi & <b>bye' } } })
  game.parts.realm.game.documents.save('pang/ranking', () => pangRanking(['Ola']))
  const polish = await text('/', { headers: { 'accept-language': 'pl-PL,pl;q=0.9,en;q=0.8' } })
  expect(polish).toMatch(/<html lang="pl">[^]*Ranking wysp[^]*182\s400/)
  const english = await text(`/?lang=en&page=999&q=${encodeURIComponent('"><img src=x>')}`)
  expect(english).toMatch(/Hi &#38; &#60;b&#62;bye[^]*No public island matches[^]*182,400/)
  expect(polish + english).not.toMatch(/<script|<img src=x|<b>/)
  expect(polish).toContain('&#60;script&#62;alert(1)')
  expect(await text('/api/ranking')).not.toContain('<')
  expect((await get('/')).headers.get('content-security-policy')).toContain("default-src 'none'")
  expect(await json('/api/pang')).toEqual({ runs: [{ place: 1, name: 'Ola', score: 182_400, level: 12 }] })
})

test.each([
  [null, 'de, pl;q=0.7, en;q=0.3', 'pl'],
  [null, 'pl;q=0.2, en-GB', 'en'],
  [null, 'pl;q=0', 'en'],
  ['PL', 'en', 'pl'],
  ['xx', undefined, 'en'],
])('lang=%s with Accept-Language %s is %s', (asked, header, language) => {
  expect(languageFor(asked, header)).toBe(language)
})

test('/healthz fails before the first tick and while saving has stalled', async () => {
  let disk = Promise.resolve()
  const wrapStorage = (storage) => ({ ...storage, commit: (checkpoint) => disk.then(() => storage.commit(checkpoint)) })
  const { game, url } = await site({ wrapStorage })
  const health = async () => {
    const response = await fetch(`${url}/healthz`)
    return [response.status, (await response.json()).status]
  }
  expect(await health()).toEqual([503, 'starting'])
  await game.join('Ola')
  expect(await health()).toEqual([200, 'ok'])
  let mend
  disk = new Promise((resolve) => (mend = resolve))
  game.parts.runCommand('save-all')
  await game.run(240)
  expect(await health()).toEqual([503, 'paused'])
  mend()
  await game.settle()
  expect(await health()).toEqual([200, 'ok'])
})

test('/metrics and /api/status follow the game', async () => {
  const { game, text, json, ola } = await twoIslands()
  game.fund(ola, { wallet: 70 })
  const lines = (await text('/metrics')).split('\n')
  const expected = ['players_online 3', 'islands_loaded 2', 'coins_made_total 70', 'coins_spent_total 0']
  expect(lines).toEqual(expect.arrayContaining(expected.map((line) => `wyspa_${line}`)))
  expect(await json('/api/status')).toMatchObject({ players: { online: 3, max: 100 }, islandsLoaded: 2, tps: 20 })
})

test('it only reads, knows only its own addresses, and a crowd does not blind the monitoring', async () => {
  const { game, get, url } = await site()
  game.tick()
  expect((await get('/api/ranking', { method: 'POST', body: '{}' })).status).toBe(405)
  const strange = ['/wyspa.db', '/%2e%2e%2fconfig.yml', '/%zz', '//', '/api/nothing', '/islands/x/huge.png']
  for (const path of strange) expect((await get(path)).status, path).toBe(404)
  const head = async (path) => (await fetch(url + path, { method: 'HEAD' })).status
  let answered = 0
  while (answered < 300 && (await head('/api')) === 200) answered++
  expect(answered).toBe(200 - strange.length)
  expect([await head('/'), await head('/healthz'), await head('/metrics')]).toEqual([429, 200, 200])
  game.tick(20)
  expect(await head('/api')).toBe(200)
})

test('a queue runs one job at a time, and refuses what is beyond its limit', async () => {
  const turns = new Turns('jobs', 2)
  const steps = []
  const job = (name) => async () => {
    steps.push(`${name} begins`)
    await new Promise(setImmediate)
    steps.push(`${name} ends`)
    if (name === 'a') throw new Error('a failed')
  }
  const outcomes = await Promise.allSettled(['a', 'b', 'c'].map((name) => turns.take(job(name))))
  expect(outcomes.map(({ reason }) => reason?.message)).toEqual(['a failed', undefined, '2 jobs are waiting already'])
  expect(steps).toEqual(['a begins', 'a ends', 'b begins', 'b ends'])
})

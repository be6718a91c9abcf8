/** Needs `chromium` and `promtool` on the PATH. Screenshots are left in the system's temporary folder, in wyspa-screenshots. */
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { decode } from 'fast-png'
import { chromium } from 'playwright-core'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { PICTURE_SIZES } from '../../server/render/index.ts'
import { at } from '../../world/index.ts'
import { town } from '../server/render/town.ts'
import { pangRanking, SCRIPT, site, twoIslands } from '../server/web/site.ts'
import { cleanUp, plainEnv, ROOT, ServerProcess, tempFolder } from '../support/server-process.ts'
import { settle } from './island.ts'

afterEach(cleanUp)

const OWNERS = [
  'Ola',
  'Kuba',
  'WWWWWWWWWWWWWWWW',
  'Zosia',
  'Marek',
  'Iga',
  'Tomek',
  'Hania',
  'Bartek',
  'Ewa',
  'Filip',
  'Lena',
]
const NAMES = [SCRIPT, 'Tajna baza', 'W'.repeat(32), 'Zażółć gęślą jaźń', '"><img src=x onerror=alert(2)>']
const SCREENS = [
  { name: 'desktop', viewport: { width: 1280, height: 900 }, locale: 'en-GB', heading: 'Island ranking' },
  {
    name: 'phone',
    viewport: { width: 360, height: 740 },
    locale: 'pl-PL',
    heading: 'Ranking wysp',
    colorScheme: 'dark',
  },
]

async function busyServer() {
  const web = await site()
  const { game } = web
  game.parts.realm.game.documents.save('pang/ranking', () => pangRanking(OWNERS.slice(0, 10)))
  for (const [i, name] of OWNERS.entries()) {
    const owner = await game.join(name)
    await owner.command(`island create ${['classic', 'desert', 'jungle'][i % 3]}`)
    await owner.command('island home')
    if (NAMES[i]) await owner.command(`island name ${NAMES[i]}`)
    await owner.command(`island access ${name === 'Kuba' ? 'private' : 'public'}`)
    if (i === 0) for (const [x, y, z, block] of town(22)) owner.island.set({ x, y, z }, block)
    const points = { ...game.recordOf(owner).points, quests: Math.round(2_400_000 / (i + 1) ** 3) }
    game.change(owner, { points, visits: 40 - 3 * i, rating: { stars: 14, votes: 3 } })
  }
  await web.refresh()
  return web
}

test("the page fits a desktop and a phone, shows its pictures, and runs nothing of a player's", async () => {
  const { url, ticking } = await busyServer()
  const browser = await chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  })
  onTestFinished(() => browser.close())
  for (const { name, heading, ...screen } of SCREENS) {
    const page = await browser.newPage(screen)
    page.setDefaultTimeout(120_000)
    const troubles = []
    page.on('dialog', (dialog) => (troubles.push(`dialog: ${dialog.message()}`), dialog.dismiss()))
    page.on('console', (message) => troubles.push(message.text()))
    page.on('request', (request) => request.url().startsWith(url) || troubles.push(request.url()))
    const titles = () => page.locator('.cards h3').allTextContents()
    const follow = (action) => ticking(Promise.all([page.waitForEvent('load'), action()]))

    await ticking(page.goto(url))
    await page.screenshot({ path: join(tmpdir(), 'wyspa-screenshots', `${name}.png`), fullPage: true })
    expect(await page.locator('#ranking h2').textContent()).toBe(heading)
    expect((await titles()).slice(0, 4)).toEqual(NAMES.toSpliced(1, 1))
    expect(await page.locator('#ranking td > bdi').allTextContents()).toEqual(['Tajna baza'])
    expect(await page.locator('#pang tbody tr').count()).toBe(10)
    expect(await page.locator('.cards img').evaluateAll((all) => all.map((img) => img.naturalWidth))).toEqual(
      Array(6).fill(560),
    )
    expect(await page.locator('script, [onerror]').count()).toBe(0)
    await page.locator('summary').click()
    expect(await page.locator('#ranking tbody tr:visible').count()).toBe(OWNERS.length)
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(screen.viewport.width)

    await follow(() => page.locator('.pager a').click())
    expect(await titles()).toHaveLength(5)
    await page.getByRole('searchbox').fill('zazolc')
    await follow(() => page.getByRole('button').click())
    await follow(() => page.locator('nav a[aria-current=false]').click())
    expect(await titles()).toEqual(['Zażółć gęślą jaźń'])
    expect(await page.locator('#ranking h2').textContent()).not.toBe(heading)
    expect(troubles).toEqual([])
  }
})

test('a picture is drawn once for all who ask, again when it is old, and goes when its island closes', async () => {
  const { game, get, text, refresh, ola, open } = await twoIslands()
  const path = `/islands/${open}/small.png`
  const [first] = await Promise.all([get(path), get(path), get(path)])
  expect(decode(await first.arrayBuffer())).toMatchObject(PICTURE_SIZES.small)
  const ifChanged = { headers: { 'if-none-match': first.headers.get('etag') } }
  ola.island.fill(at(4, 64, 0), at(9, 64, 3), 'gold_block')
  await refresh()
  expect((await get(path, ifChanged)).status).toBe(304)
  expect(await text('/metrics')).toMatch(/^wyspa_pictures_drawn_total 1$/m)

  await game.skipMinutes(5)
  await expect.poll(async () => (await get(path, ifChanged)).status, { timeout: 50_000, interval: 300 }).toBe(200)
  await ola.command('island access private')
  expect((await get(path, ifChanged)).status).toBe(404)
})

test('a real server passes promtool, outlives a careless module, and shows the picture that `wyspa render` draws', async () => {
  const dir = tempFolder()
  writeFileSync(join(dir, 'config.yml'), 'web:\n  enabled: true\n  port: 0\nmodules:\n  - careless.mjs\n')
  writeFileSync(
    join(dir, 'careless.mjs'),
    `export default async (wyspa) => {
      await wyspa.islands.top()
      setTimeout(() => { throw new Error('in a timer') }, 1)
      wyspa.on('playerJoined', ({ player }) => { wyspa.pay(player.name, -1) })
    }`,
  )
  const server = await ServerProcess.start({ dir })
  const [url] = await server.waitForLine(/http:\S+/)
  const ola = await server.join('Ola')
  const render = (...args) =>
    spawnSync(process.execPath, [join(ROOT, 'dist/server/main.js'), 'render', ...args], {
      cwd: dir,
      env: plainEnv(),
      encoding: 'utf8',
    })
  await settle(ola)
  await ola.command('/island access public')
  server.type('save-all')
  const islands = async () => (await (await fetch(`${url}api/islands?q=ola`)).json()).islands
  await expect.poll(islands, { timeout: 60_000, interval: 200 }).toHaveLength(1)
  const shown = await (await fetch(url + (await islands())[0].pictures.small)).arrayBuffer()

  const metrics = await (await fetch(`${url}metrics`)).text()
  expect(metrics).toMatch(/^wyspa_players_online 1$[^]*^process_resident_memory_bytes \d+$/m)
  expect(spawnSync('promtool', ['check', 'metrics'], { input: metrics, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  })
  expect(await server.stop()).toEqual({ code: 0, signal: null })
  expect(server.errors).toEqual([
    '[careless.mjs] An error was not caught: in a timer',
    expect.stringContaining('[careless.mjs] An error was not caught: Bad coins'),
  ])

  expect(render('OLA', 'ola.png', '--dir', '.', '--size', 'small')).toMatchObject({ status: 0 })
  expect(readFileSync(join(dir, 'ola.png')).equals(Buffer.from(shown))).toBe(true)
  for (const [args, cause] of [
    [['Kuba', 'x.png', '--dir', '.'], 'Nobody called Kuba'],
    [['Ola', 'wyspa.db', '--dir', '.'], 'must end in .png'],
    [['Ola', 'x.png'], 'There is no database'],
  ])
    expect(render(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
})

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { storedIn } from '../../island/minions/state.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { openTemplates } from '../../server/templates/index.ts'
import { at } from '../../world/index.ts'
import { buildFrame, dimensionOf, light, travel, unlocked } from '../island/dimensions-scene.ts'
import { spawn } from '../survival/mobs/scene.ts'

const WILD = { settings: { mobs: { monsterCap: 70 } } }

test('the built-in Nether stands as it is built, and its fortress gives blazes and wither skeletons', async () => {
  const { game, ola } = await unlocked(WILD)
  buildFrame(ola.island)
  light(ola)
  travel(ola)
  ola.standAt(at(0.5, 65, 0.5))
  ola.player.setGameMode('creative')
  const { island } = ola
  const changed = game.types.template('the_nether').blocks.filter(({ pos, block }) => island.blockAt(pos) !== block)
  expect([changed.map(({ block }) => String(block)), island.items()]).toEqual([[], {}])
  const seen = new Set()
  game.tickUntil(() => {
    for (const { type } of island.world.entities) seen.add(type)
    return seen.has('blaze') && seen.has('wither_skeleton')
  })
  expect([island.world.countOf('lava'), island.world.countOf('fire')]).toEqual([1, 0])
})

test("shulkers appear in the End's tower, outlast a restart, and drop shells", async () => {
  const { game, ola } = await unlocked(WILD)
  await ola.command('island end')
  game.tickUntil(() => ola.island.entities('shulker').length > 0)
  const [{ uuid }] = ola.island.entities('shulker')

  const back = await (await game.restart()).join('Ola')
  expect(back.island.entities('shulker').map((each) => each.uuid)).toContain(uuid)
  for (let kills = 0; kills < 12; kills++) {
    const shulker = spawn(back, 'shulker', at(1.5, 65, 0.5))
    shulker.health = 0.01
    back.attack(shulker)
  }
  expect(back.count('shulker_shell') + (back.island.items().shulker_shell ?? 0)).toBeGreaterThan(0)
})

test("an operator's End replaces the built-in one, without what lies below its floor", async () => {
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-end-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const build = { biome: 'end_highlands', origin: at(5, -1, 5), spawn: at(5.5, 1, 5.5) }
  mkdirSync(join(dir, 'templates'))
  writeFileSync(
    join(dir, 'templates', 'The_End.json'),
    JSON.stringify({ ...build, key: { g: { block: 'gold_block' } }, layers: [['g'], ['g']] }),
  )
  const log = { info() {}, warn() {} }
  const types = openTemplates(dir, { log, canonicalComponents, buildArea: 128 })
  const { ola } = await unlocked({ surroundings: { types } })
  await ola.command('island end')
  expect([dimensionOf(ola), ola.position, ola.island.world.biome]).toEqual(['the_end', build.spawn, build.biome])
  expect([ola.island.world.countOf('gold_block'), types.list().length]).toEqual([1, 3])
})

test('a restore to before the Nether was opened takes it away, and brings those there home', async () => {
  const { game, ola: first } = await unlocked()
  buildFrame(first.island)
  light(first)
  await first.quit()
  await game.run(25)
  const ola = await game.join('Ola')
  travel(ola)
  ola.island.set(at(10, 70, 10), 'gold_block')
  await game.run(25)
  await game.console('isadmin restore Ola 1')
  await game.console('isadmin restore Ola 1 confirm')
  expect(dimensionOf(ola)).toBe('overworld')

  const back = await (await game.restart()).join('Ola')
  travel(back)
  expect([dimensionOf(back), back.island.nameAt(at(10, 70, 10))]).toEqual(['the_nether', 'air'])
})

test('a pet comes along, and a minion in the Nether counts, works and outlasts a restart', async () => {
  const { game, ola, sky } = await unlocked()
  const hold = (id) => ola.player.inventory.setHeld('mainhand', sky.items.stack(id, 1))
  const home = ola.island
  hold('wyspa:pet/wolf')
  ola.useItem()
  await ola.command('pet call wolf')
  buildFrame(home)
  light(ola)
  travel(ola)
  ola.island.fill(at(8, 64, 8), at(18, 64, 18), 'stone')
  ola.standAt(at(11.5, 65, 11.5))
  hold('wyspa:minion/cobblestone/1')
  ola.useOn(at(13, 64, 13))
  game.tick(20)
  expect([home.entities('wolf').length, ola.island.entities('wolf').length]).toEqual([0, 1])

  await game.skipMinutes(10)
  const again = await game.restart()
  const back = await again.join('Ola')
  const { minions, loaded } = again.parts.skyblock
  const [minion] = back.island.entities('armor_stand')
  expect([dimensionOf(back), minions.tierSum(loaded.get(again.recordOf(back)))]).toEqual(['the_nether', 1])
  expect(new Map(storedIn(minion.state)).get('cobblestone')).toBeGreaterThan(0)
})

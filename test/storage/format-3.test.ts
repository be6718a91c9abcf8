import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { openSqliteInProcess } from '../../storage/index.ts'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { scratchFile, withRaw } from './samples.ts'

/** A minute after it was saved. */
const NOW = Date.UTC(2026, 0, 1, 0, 1, 30)

test('a played-in database in format 3 opens whole', async () => {
  const file = scratchFile()
  withRaw(file, (db) => db.exec(readFileSync(new URL('format-3.sql', import.meta.url), 'utf8')))
  const storage = await openSqliteInProcess(file)
  onTestFinished(() => storage.close())
  const game = await testGame({ storage, run: 1, now: NOW })
  const { skyblock: sky, realm } = game.parts
  const [ola, kuba, ela] = [await game.join('Ola'), await game.join('Kuba'), await game.join('Ela')]
  const [record, home] = [game.recordOf(ola), kuba.island]
  const island = sky.loaded.get(record)

  expect(record).toMatchObject({
    ...{ name: 'Żółw', access: 'public', rating: { stars: 4, votes: 1 }, visits: 1 },
    ...{ members: [{ name: 'Kuba' }], trusted: [{ name: 'Ela' }], bans: [{ name: 'Iga', reason: 'spam' }] },
  })
  expect(record.size).toBeGreaterThan(128)
  expect(sky.warps.keeper.all(record)).toMatchObject([{ name: 'start', visibility: 'public' }])
  expect(sky.teams.invitations.waitingFor(ela.player, 'player')).toHaveLength(1)
  expect(game.recordOf(ola, 'society').society).toEqual({ name: 'Orły', frozen: false })
  expect(await game.console('pang top')).toContain('1. Ola: 1,234 (level 3)')
  expect(realm.game.rules.limitedCrafting).toBe(true)

  for (const [key, purse] of [
    [`player/${kuba.player.id}`, { playerId: kuba.player.id }],
    [`island/${record.id}`, { island: record }],
  ]) {
    const booked = (await storage.ledger(key, { skip: 0, limit: 999 })).reduce((sum, { coins }) => sum + coins, 0)
    expect(booked).toBeGreaterThan(100)
    expect(sky.money.balance(purse).coins).toBe(booked)
  }

  const { inventory, language } = ola.player
  expect([language, ola.player.world.dimension.name, sky.pets.of(ola.player).out]).toEqual(['pl', 'the_nether', 'wolf'])
  expect(inventory.get(21)).toMatchObject({ components: { enchantments: { efficiency: 3 }, damage: 12 } })
  expect(realm.game.maps.scaleOf(inventory.get(20).components.map_id)).toBe(0)
  expect(ola.player.save(NOW).enderChest.filter(Boolean)).toMatchObject([{ item: 'emerald', count: 7 }])

  expect(island.places.map(({ dimension }) => dimension)).toEqual(['overworld', 'the_nether', 'the_end'])
  expect(ola.island.nameAt(at(5, 90, 5))).toBe('gold_block')
  expect(home.dataAt(at(10, 65, 12)).items.filter(Boolean)).toMatchObject([{ item: 'coal', count: 9 }])
  expect([sky.minions.tierSum(island), sky.incubators.on(island).length]).toEqual([2, 1])
  expect(['villager', 'oak_boat'].map((type) => home.entities(type).length)).toEqual([1, 1])
  expect(home.entities('cow').length).toBeGreaterThan(0)
  expect(ola.client.bossBars).toHaveLength(1)
  const powered = () => home.blockAt(at(20, 65, 10)).toString()
  const before = powered()
  game.tickUntil(() => powered() !== before, 10)

  const [{ number }] = await storage.versions(home.world.id)
  expect((await storage.version(home.world.id, number)).chunks.length).toBeGreaterThan(0)
  await ola.command('society island')
  expect(sky.loaded.of(ola.player.world).record.kind).toBe('society')
})

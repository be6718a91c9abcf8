import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { openSqliteInProcess } from '../../storage/index.ts'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { scratchFile, withRaw } from './samples.ts'

async function upgraded({ damage = '', ...options } = {}) {
  const file = scratchFile()
  withRaw(file, (db) => db.exec(readFileSync(new URL('format-1.sql', import.meta.url), 'utf8') + damage))
  const storage = await openSqliteInProcess(file)
  onTestFinished(() => storage.close())
  return { file, game: await testGame({ storage, run: 1, ...options }) }
}

test('a database in format 1 opens whole, and its island gains a team', async () => {
  const { game } = await upgraded()
  const kuba = await game.join('Kuba')
  expect(game.lobby.nameAt(at(3, 66, 3))).toBe('emerald_block')
  const ola = await game.join('Ola')
  const { island } = ola
  expect(game.recordOf(ola)).toMatchObject({ name: "Ola's Island", ownerName: 'Ola', access: 'private', size: 128 })
  expect([ola.player.language, ola.count('diamond'), ola.count('oak_log'), ola.client.status.health]).toEqual([
    'pl',
    6,
    3,
    20,
  ])
  expect([island.nameAt(at(-2, 65, 2)), island.nameAt(at(-3, 65, 2)), island.items()]).toEqual([
    'gold_block',
    'oak_sapling',
    { diamond: 1 },
  ])
  expect(island.dataAt(at(2, 65, 2)).items.filter(Boolean)).toHaveLength(22)

  await ola.command('island invite Kuba')
  await kuba.command('island accept Ola')
  const back = await (await game.restart()).join('Kuba')
  expect(back.island.nameAt(at(-2, 65, 2))).toBe('gold_block')
})

test.each([`'{"id":'`, `json_set(data, '$.size', 'big')`])(
  'an island record damaged as %s is reported and never overwritten',
  async (data) => {
    const { game, file } = await upgraded({ damage: `update islands set data = ${data};`, expectErrors: true })
    const rows = () =>
      withRaw(file, (db) => [
        db.prepare('select * from islands').all(),
        db.prepare("select * from chunks where world_id <> 'lobby'").all(),
      ])
    const before = rows()
    const [ola, kuba] = [await game.join('Ola'), await game.owner('Kuba')]
    await kuba.command('island invite Ola')
    expect(game.logs.some(({ msg }) => /Damaged save in table islands, row /.test(msg))).toBe(true)
    for (const line of ['create', 'home', 'delete', 'delete confirm', 'name Mine', 'accept Kuba', 'create'])
      await ola.command(`island ${line}`)
    expect([ola.client.world.id, game.recordOf(ola)]).toEqual(['lobby', 'unreadable'])
    await game.parts.shutDown()
    expect(rows()).toEqual(before.map((table) => expect.arrayContaining(table)))
  },
)

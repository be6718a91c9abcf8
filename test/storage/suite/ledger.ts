import { expect, onTestFinished, test } from 'vitest'
import { FOLD_EVERY, LINES_KEPT } from '../../../storage/ledger.ts'
import { island } from '../samples.ts'

export function ledger(database) {
  async function open() {
    const where = await database.create()
    const storage = await database.open(where)
    onTestFinished(() => storage.close())
    const commit = async (changes) =>
      storage.commit({ number: (await storage.lastCheckpoint()) + 1, players: [], islands: [], worlds: [], ...changes })
    return { where, storage, commit, lines: (purse) => storage.ledger(purse, { skip: 0, limit: 2 * LINES_KEPT }) }
  }

  const row = (more) => ({ at: 5, coins: 0, crystals: 0, reason: 'test', ...more })

  test('a movement is a line in each of its purses, and a failed checkpoint leaves none', async () => {
    const { commit, lines } = await open()
    const why = { detail: 'Żółw', by: 'Ola', byId: 'ola' }
    await commit({
      ledger: [row({ to: 'a', coins: 1e12, crystals: 2 }), row({ from: 'a', to: 'b', coins: 3, ...why })],
    })
    await expect(commit({ ledger: [row({ to: 'a', coins: 1 }), row({ to: 'a', reason: null })] })).rejects.toThrow()
    expect(await lines('a')).toEqual([row({ coins: -3, other: 'b', ...why }), row({ coins: 1e12, crystals: 2 })])
    expect(await lines('b')).toEqual([row({ coins: 3, other: 'a', ...why })])
  })

  test('a purse’s oldest lines become one, and its sum stays', async () => {
    const { where, commit, lines } = await open()
    const last = LINES_KEPT + FOLD_EVERY
    await database.run(
      where,
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${last - 1})
      insert into ledger (purse, number, moved_at, coins, crystals, reason) select 'a', i, i, 2, 1, 'test' from n`,
    )
    await commit({ ledger: [row({ to: 'b', coins: 9 }), row({ from: 'a', to: 'b', coins: 4 })] })
    const kept = await lines('a')
    expect([kept.length, kept.reduce((sum, { coins }) => sum + coins, 0)]).toEqual([LINES_KEPT + 1, 2 * last - 6])
    expect(kept.at(-1)).toEqual({ at: FOLD_EVERY, coins: 2 * FOLD_EVERY, crystals: FOLD_EVERY, reason: 'carried' })
    expect(await lines('b')).toHaveLength(2)
  })

  test('a purge closes the bank once, even of a damaged record, and never that of a live island', async () => {
    const { where, commit, lines } = await open()
    const islands = [island('live'), island('gone', { status: 'deleted', deletedAt: 77 })]
    await commit({ islands, ledger: islands.map(({ id }) => row({ to: `island/${id}`, coins: 8, crystals: 1 })) })
    await database.run(where, `update islands set data = '{'`)
    const purges = islands.map(({ id }) => ({ islandId: id, worldId: `island/${id}` }))
    await commit({ purges: [...purges, ...purges] })
    expect(await lines('island/gone')).toMatchObject([
      { at: 77, coins: -8, crystals: -1, reason: 'closed' },
      { coins: 8 },
    ])
    expect(await lines('island/live')).toHaveLength(1)
  })

  test('the ranking has all ready islands of players', async () => {
    const { storage, commit } = await open()
    const worth = (id, blocks, more) => island(id, { ownerId: id, points: { ...island().points, blocks }, ...more })
    const unranked = [
      { status: 'deleted' },
      { status: 'creating' },
      { kind: 'society', society: { name: 'K', frozen: false } },
    ]
    const ranked = [
      worth('low', 0),
      worth('new', 5),
      worth('old', 5, { requestedAt: 1 }),
      worth('best', 9, { access: 'public' }),
    ]
    await commit({ islands: [...ranked, ...unranked.map((more, index) => worth(`no${index}`, 99, more))] })
    expect((await storage.islands({ by: 'top', limit: 3 })).records.map(({ id }) => id)).toEqual(['best', 'old', 'new'])
    expect(await Promise.all([10, 9, 5, 0].map((points) => storage.placeOf(points)))).toEqual([1, 1, 2, 4])
  })
}

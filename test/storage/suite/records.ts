import { expect, onTestFinished, test } from 'vitest'
import { checkpoint, chunk, island, player, refusal, world } from '../samples.ts'

const memberQuery = (playerId, kind = 'player') => ({ by: 'member', playerId, kind })
const islandOf = async (storage, ...who) => (await storage.islands(memberQuery(...who))).records[0]

export function records(database) {
  async function open(where) {
    const storage = await database.open(where ?? (await database.create()))
    onTestFinished(() => storage.close())
    return storage
  }

  test('starts empty, and holds everything after a restart', async () => {
    const where = await database.create()
    const first = await open(where)
    expect(await first.lastCheckpoint()).toBe(0)
    expect([await first.player('p0'), await islandOf(first, 'ola'), await first.world('w')]).toEqual([
      undefined,
      undefined,
      undefined,
    ])

    const players = Array.from({ length: 40 }, (_, n) => player(`p${n}`, { language: 'pl' }))
    const saved = world(
      'w',
      Array.from({ length: 40 }, (_, n) => chunk(n - 20, -1)),
    )
    void first.commit(checkpoint(1, { players, islands: [island('i')], worlds: [saved] }))
    await first.close()
    expect(await refusal(first.player('p0'))).toBe('The database is closed.')

    const second = await open(where)
    expect(await second.lastCheckpoint()).toBe(1)
    expect(await Promise.all(players.map(({ id }) => second.player(id)))).toStrictEqual(players)
    expect(await islandOf(second, 'ola')).toStrictEqual(island('i'))
    expect(await second.world('w')).toEqual(saved)
  })

  test('a read sees the commits asked for before it, and no later ones', async () => {
    const storage = await open()
    const reads = [1, 2, 3, 4].map((age) => {
      void storage.commit(checkpoint(age, { worlds: [world('w', [chunk(age, 0)], { age })] }))
      return storage.world('w').then((saved) => [saved.world.age, saved.chunks.length])
    })
    expect(await Promise.all(reads)).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
      [4, 4],
    ])
  })

  test('a repeated checkpoint does nothing, and one out of turn is refused', async () => {
    const storage = await open()
    expect(await refusal(storage.commit(checkpoint(0)))).toContain('Checkpoint 0 cannot follow')
    await storage.commit(checkpoint(1))
    await storage.commit(checkpoint(2, { players: [player('a', { heldSlot: 1 })] }))
    const other = { players: [player('a', { heldSlot: 2 })] }
    await storage.commit(checkpoint(2, other))
    expect(await refusal(storage.commit(checkpoint(4, other)))).toContain('Checkpoint 4 cannot follow checkpoint 2')
    expect(await refusal(storage.commit(checkpoint(1, other)))).toContain('Checkpoint 1 cannot follow checkpoint 2')
    expect((await storage.player('a')).heldSlot).toBe(1)
  })

  test("an owner's second island fails its whole checkpoint", async () => {
    const storage = await open()
    await storage.commit(checkpoint(1, { islands: [island('old', { status: 'creating' })] }))
    expect(
      await refusal(storage.commit(checkpoint(2, { players: [player('a')], islands: [island('new')] }))),
    ).toContain('memberships')
    expect([await storage.lastCheckpoint(), await storage.player('a')]).toEqual([1, undefined])

    await storage.commit(checkpoint(2, { islands: [island('new'), island('old', { status: 'abandoned' })] }))
    expect((await islandOf(storage, 'ola')).id).toBe('new')
    await storage.commit(checkpoint(3, { islands: [island('new', { status: 'abandoned' }), island('third')] }))
    expect((await islandOf(storage, 'ola')).id).toBe('third')
  })

  test('a player moves between teams in one checkpoint, and has a society besides', async () => {
    const storage = await open()
    const members = [{ id: 'kuba', name: 'Kuba', role: 'member' }]
    const guild = (id, more) =>
      island(id, { kind: 'society', society: { name: 'Żuki', frozen: false }, members, ...more })
    await storage.commit(checkpoint(1, { islands: [island('a', { members }), guild('g')] }))
    const renewed = [guild('h'), guild('g', { status: 'deleted' })]
    await storage.commit(
      checkpoint(2, { islands: [island('b', { ownerId: 'ewa', members }), island('a'), ...renewed] }),
    )
    expect([(await islandOf(storage, 'kuba')).id, (await islandOf(storage, 'kuba', 'society')).id]).toEqual(['b', 'h'])
    expect((await storage.islands({ by: 'societyName', name: 'żUKI' })).records).toEqual([guild('h')])
  })

  test('lists public islands by points, and searches their names as plain text', async () => {
    const storage = await open()
    const listed = (id, name, blocks) =>
      island(id, { ownerId: id, name, access: 'public', points: { ...island('').points, blocks } })
    const islands = [listed('a', '100% Łąka', 5), listed('b', "O'Hara_", 9), listed('c', '1000', 7), island('private')]
    await storage.commit(checkpoint(1, { islands }))
    const found = async (search, limit = 9) =>
      (await storage.islands({ by: 'public', search, limit })).records.map(({ id }) => id).join('')
    expect(
      await Promise.all([found(''), found('', 2), found('0%'), found('łĄk'), found("'hara"), found('_'), found('!')]),
    ).toEqual(['bca', 'bc', 'a', 'a', 'b', 'b', ''])
  })

  test('lists unfinished islands, oldest request first', async () => {
    const storage = await open()
    const requested = (id, status, requestedAt) => island(id, { ownerId: id, status, requestedAt })
    const islands = [
      requested('a', 'creating', 30),
      requested('b', 'ready', 1),
      requested('c', 'creating', 4),
      requested('d', 'abandoned', 2),
    ]
    await storage.commit(checkpoint(1, { islands }))
    expect((await storage.islands({ by: 'unfinished' })).records.map(({ id }) => id)).toEqual(['c', 'a'])
    expect(await islandOf(storage, 'd')).toBeUndefined()
  })

  test('a name belongs to whoever was last seen with it, in any letter case', async () => {
    const storage = await open()
    await storage.commit(
      checkpoint(1, {
        players: [player('a', { name: 'Ola', lastSeen: 5 }), player('b', { name: 'OLA', lastSeen: 10 })],
      }),
    )
    expect((await storage.playerNamed('oLa')).id).toBe('b')
    await storage.commit(checkpoint(2, { players: [player('b', { name: '__proto__', lastSeen: 20 })] }))
    expect((await storage.playerNamed('ola')).id).toBe('a')
    expect((await storage.playerNamed('__PROTO__')).id).toBe('b')
    expect(await storage.playerNamed('o%')).toBeUndefined()
  })

  test('changed chunks replace their rows, and an empty one deletes its row', async () => {
    const storage = await open()
    await storage.commit(
      checkpoint(1, { worlds: [world('w', [chunk(0, 0), chunk(0, 1), chunk(1, 0)]), world('v', [chunk(0, 1)])] }),
    )
    const emptied = { x: 0, z: 1, sections: [], blockEntities: [], marks: [] }
    await storage.commit(checkpoint(2, { worlds: [world('w', [chunk(0, 0, 'stone'), emptied])] }))
    expect((await storage.world('w')).chunks).toEqual([chunk(0, 0, 'stone'), chunk(1, 0)])
    expect((await storage.world('v')).chunks).toEqual([chunk(0, 1)])
  })

  test('odd keys and text survive, and a coordinate that is not finite comes back as 0', async () => {
    const storage = await open()
    const components = JSON.parse('{"__proto__":{"constructor":"\\ud800 \\u0000 \'); --"}}')
    const pose = { x: NaN, y: Infinity, z: 1, yaw: 2, pitch: 3 }
    await storage.commit(
      checkpoint(1, { players: [player('a', { pose, loose: [{ item: 'dirt', count: 1, components }] })] }),
    )
    const loaded = await storage.player('a')
    expect(JSON.stringify(loaded.loose[0].components)).toBe(JSON.stringify(components))
    expect(loaded.pose).toEqual({ ...pose, x: 0, y: 0 })
  })

  test('a damaged row is named, and fails only its own read', async () => {
    const where = await database.create()
    const storage = await open(where)
    const worlds = ['fine', 'bad-chunk', 'bad-world', 'no-world'].map((id) => world(id, [chunk(2, -3)]))
    await storage.commit(checkpoint(1, { players: [player('a'), player('b')], islands: [island('i')], worlds }))
    await database.run(
      where,
      `
        update players set data = replace(data, '"count":64', '"count":"many"') where id = 'a';
        update islands set data = '{"id":';
        update chunks set data = substr(data, 1, 40) where world_id = 'bad-chunk';
        update worlds set data = 'null' where id = 'bad-world';
        delete from worlds where id = 'no-world'`,
    )
    expect(await refusal(storage.player('a'))).toContain('table players, row a: loose.0.count')
    expect(await storage.islands(memberQuery('ola'))).toEqual({
      records: [],
      damaged: [{ id: 'i', problem: expect.stringContaining('table islands, row i') }],
    })
    expect(await refusal(storage.world('bad-chunk'))).toContain('table chunks, row bad-chunk (2, -3)')
    expect(await refusal(storage.world('bad-world'))).toContain('table worlds, row bad-world')
    expect(await refusal(storage.world('no-world'))).toContain('table worlds, row no-world')
    expect(await storage.player('b')).toEqual(player('b'))
    expect(await storage.world('fine')).toEqual(worlds[0])
    await storage.commit(checkpoint(2))
  })
}

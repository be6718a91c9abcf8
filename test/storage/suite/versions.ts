import { expect, onTestFinished, test } from 'vitest'
import { checkpoint, chunk, island, world } from '../samples.ts'

export function versions(database) {
  const request = (more = {}) => ({ worldId: 'w', takenAt: 5, reason: 'quit', keep: 3, ...more })

  async function open() {
    const where = await database.create()
    const storage = await database.open(where)
    onTestFinished(() => storage.close())
    const commit = async (more) => storage.commit(checkpoint((await storage.lastCheckpoint()) + 1, more))
    const numbers = async () => (await storage.versions('w')).map(({ number }) => number)
    return { where, storage, commit, numbers }
  }

  test('a replacement keeps what it replaces, and a repeat of its checkpoint does nothing', async () => {
    const { storage, commit, numbers } = await open()
    const first = world('w', [chunk(0, 0)])
    await commit({ worlds: [first, world('other', [chunk(5, 5)])], versions: [request()] })
    const replacement = {
      outgoing: world('w', [chunk(1, 0)]),
      version: request({ reason: 'restore' }),
      incoming: first,
    }
    const second = checkpoint(2, { replacements: [replacement], worlds: [world('w', [chunk(2, 0)])] })
    await storage.commit(second)
    await storage.commit(second)
    expect(await numbers()).toEqual([2, 1])
    expect(await storage.version('w', 1)).toEqual(first)
    expect(await storage.version('w', 2)).toEqual(world('w', [chunk(0, 0), chunk(1, 0)]))
    expect(await storage.world('w')).toEqual(world('w', [chunk(0, 0), chunk(2, 0)]))
    expect(await storage.version('w', 3)).toBeUndefined()
  })

  const entity = (uuid, x, data) => ({
    type: 'item',
    uuid,
    position: { x, y: 0, z: 0 },
    velocity: { x, y: 0, z: 0 },
    data,
  })
  const holding = (count, age) => ({ age, gear: [{ item: 'dirt', count }] })

  test.each([
    ['time passing, and a chunk written as it was', 1, [chunk(0, 0)], [entity('a', 9, holding(1, 50))]],
    ['another block', 2, [chunk(0, 0, 'stone')], [entity('a', 0, holding(1, 0))]],
    ['a new chunk', 2, [chunk(2, 0)], [entity('a', 0, holding(1, 0))]],
    ['an emptied chunk', 2, [{ ...chunk(0, 0), sections: [] }], [entity('a', 0, holding(1, 0))]],
    ['another entity', 2, [], [entity('b', 0, holding(1, 0))]],
    ["an entity's other items", 2, [], [entity('a', 0, holding(2, 0))]],
  ])('after %s there are %i versions', async (_, count, chunks, entities) => {
    const { commit, numbers } = await open()
    const start = world('w', [chunk(0, 0), chunk(1, 0)], { entities: [entity('a', 0, holding(1, 0))] })
    await commit({ worlds: [start], versions: [request()] })
    await commit({ worlds: [world('w', chunks, { entities, age: 9999, savedAt: 7 })], versions: [request()] })
    expect(await numbers()).toHaveLength(count)
  })

  test('a checkpoint that fails halfway leaves the world and its versions as they were', async () => {
    const { storage, commit, numbers, where } = await open()
    const first = world('w', [chunk(0, 0)])
    await commit({ worlds: [first] })
    await database.run(where, database.refuseChunks)
    const replacements = [{ version: request(), incoming: world('w', [chunk(3, 3)]) }]
    await expect(commit({ replacements })).rejects.toThrow('no_room')
    expect([await storage.world('w'), await numbers()]).toEqual([first, []])
  })

  test('old versions go with their chunks, and a purge spares a live island', async () => {
    const { commit, numbers, where } = await open()
    const tables = ['islands', 'worlds', 'chunks', 'versions', 'version_chunks']
    const count = async (table) => Number((await database.rows(where, `select count(*) as n from ${table}`))[0].n)
    const counts = () => Promise.all(tables.map(count))
    for (const block of ['stone', 'dirt', 'sand', 'glass']) {
      await commit({ islands: [island('i')], worlds: [world('w', [chunk(0, 0, block)])], versions: [request()] })
    }
    const purges = [{ islandId: 'i', worldId: 'w' }]
    await commit({ purges })
    expect([await numbers(), await counts()]).toEqual([
      [4, 3, 2],
      [1, 1, 1, 3, 3],
    ])
    await commit({ islands: [island('i', { status: 'deleted', deletedAt: 9 })], purges })
    expect(await counts()).toEqual([0, 0, 0, 0, 0])
  })
}

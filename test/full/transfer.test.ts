import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import nbt from 'prismarine-nbt'
import { expect, test } from 'vitest'
import { readWorlds, worldIdOf } from '../../island/index.ts'
import { offlineUuid } from '../../protocol/index.ts'
import { showProgress } from '../../server/cli/progress.ts'
import { exportIsland, findTarget, pathFor, prepareImport } from '../../server/transfer/index.ts'
import { at } from '../../world/index.ts'
import { scratchFolder } from '../storage/samples.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'

const progress = () => () => {}
const still = { settings: { world: { randomTickSpeed: 0 } } }

async function exported(game, name) {
  await game.parts.shutDown()
  const path = join(scratchFolder(), `${name}.schem`)
  const { record } = await findTarget(game.storage, game.settings, name)
  const worlds = await exportIsland(game.storage, record, progress)
  for (const { dimension, bytes } of worlds) writeFileSync(pathFor(path, dimension), bytes)
  return { path, record, worlds }
}

/** The game must have stopped, or never have ticked. */
async function imported(game, name, path, options) {
  const target = await findTarget(game.storage, game.settings, name)
  const prepared = await prepareImport(game.parts.skyblock, game.storage, target, { path, progress, ...options })
  await prepared.commit()
  return prepared
}

const trimmed = ({ type, data: { items, ...rest } }) => ({
  type,
  items: items?.slice(0, items.findLastIndex(Boolean) + 1),
  ...rest,
})

/** Of each world: every block but air, all block data, and the entities. */
async function contentsOf({ storage }, record) {
  return (await readWorlds(storage, record)).map(({ world, chunks }) => ({
    dimension: world.dimension,
    entities: world.entities,
    blocks: chunks
      .flatMap(({ x, z, sections }) =>
        sections.flatMap(({ y, palette, cells }) =>
          [...cells].flatMap((index, cell) =>
            palette[index] === 'air' ? [] : `${x} ${y} ${z} ${cell} ${palette[index]}`,
          ),
        ),
      )
      .sort(),
    data: Object.fromEntries(
      chunks.flatMap((chunk) => chunk.blockEntities.map((each) => [JSON.stringify(each.pos), trimmed(each)])),
    ),
  }))
}

const { comp, string, int, short, byte, intArray, byteArray, list } = nbt
const compounds = (values) => list({ type: 'compound', value: values })

/** As WorldEdit lays them out. `blocks` are `[x, y, z, state, fields]`. */
function schematic(version, dataVersion, [width, height, length], blocks, more = {}) {
  const states = ['air', ...new Set(blocks.map((block) => block[3]))]
  const cells = Array(width * height * length).fill(0)
  for (const [x, y, z, state] of blocks) cells[x + (z + y * length) * width] = states.indexOf(state)
  const Palette = comp(
    Object.fromEntries(states.map((state, i) => [state.includes(':') ? state : `minecraft:${state}`, int(i)])),
  )
  const BlockEntities = compounds(
    blocks
      .filter((block) => block[4])
      .map(([x, y, z, state, fields]) => ({
        Pos: intArray([x, y, z]),
        Id: string(state),
        ...(version === 3 ? { Data: comp(fields) } : fields),
      })),
  )
  const head = {
    Version: int(version),
    DataVersion: int(dataVersion),
    Width: short(width),
    Height: short(height),
    Length: short(length),
    ...more,
  }
  const root =
    version === 3
      ? comp({ Schematic: comp({ ...head, Blocks: comp({ Palette, Data: byteArray(cells), BlockEntities }) }) })
      : comp({ ...head, Palette, BlockData: byteArray(cells), BlockEntities }, 'Schematic')
  const path = join(scratchFolder(), 'old.schem')
  writeFileSync(path, gzipSync(nbt.writeUncompressed(root)))
  return path
}

const floor = (width) => Array.from({ length: width * 3 }, (_, i) => [i % width, 0, Math.floor(i / width), 'stone'])

test('export then import gives the same blocks, contents and entities, in all worlds', async () => {
  const game = await testGame(still)
  const ola = await game.owner('Ola')
  for (const line of [
    'give Ola diamond_sword[damage=5,enchantments={sharpness:3},custom_name={text:"Żółw 🐢",bold:true}]',
    'give Ola red_shulker_box[container=[{slot:2,item:{id:"emerald",count:9}}]]',
    'give Ola stick[custom_data={flag:true,half:0.5}]',
  ])
    await game.console(line)
  const items = ola.player.inventory.save().inventory.filter(Boolean)
  expect(items.length).toBeGreaterThanOrEqual(3)
  const { island } = ola
  island.set(at(-60, -64, 55), 'barrel[facing=up]', { items: [null, ...items], components: { custom_name: 'Skarb' } })
  island.set(at(9, 319, -9), 'chest[facing=west]', { items: [null, { item: 'dirt', count: 64 }] })
  island.set(at(2, 66, 9), 'furnace', {
    items: [
      { item: 'raw_iron', count: 8 },
      { item: 'coal', count: 2 },
    ],
  })
  island.set(at(3, 66, 9), 'spawner', { mob: 'zombie' })
  island.set(at(4, 66, 9), 'hopper', { items: [null, { item: 'wheat', count: 3 }] })
  island.fill(at(10, 64, 10), at(14, 64, 14), 'stone')
  ola.player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack('wyspa:minion/cobblestone/1'))
  ola.standAt(at(11.5, 65, 11.5))
  ola.useOn(at(12, 64, 12))
  await game.console('op Ola')
  await ola.command('summon cow')
  game.change(ola, { size: 160, points: { ...game.recordOf(ola).points, quests: 1e7 } })
  const { loaded, dimensions } = game.parts.skyblock
  const nether = dimensions.open(ola.player, loaded.get(game.recordOf(ola)), 'the_nether')
  await game.run(5)
  const { path, record, worlds } = await exported(game, 'ola')
  expect(worlds.map(({ dimension }) => dimension)).toEqual(['overworld', 'the_nether'])
  expect(worlds[0].onlyOurs).toEqual(['entities: 2 (armor_stand x1, cow x1)'])

  const other = await testGame({ ...still, seed: 2 })
  const arrived = await imported(other, 'Kuba', path)
  expect(arrived.worlds.map(({ omitted }) => omitted)).toEqual([[], []])
  expect(await contentsOf(other, arrived.record)).toEqual(await contentsOf(game, record))
  expect(arrived.record).toMatchObject({ size: 160, spawn: record.spawn, points: { blocks: record.points.blocks } })

  const running = await other.crash()
  const kuba = await running.join('Kuba')
  expect(running.parts.skyblock.dimensions.spawnIn(running.recordOf(kuba), 'the_nether')).toEqual(nether.spawn)
  running.tick(220)
  expect(running.recordOf(kuba).points.helpers).toBe(record.points.helpers)
  expect(kuba.island.dataAt(at(2, 66, 9)).items[2]).toEqual({ item: 'iron_ingot', count: 1 })

  // Without our own fields, as another tool would read it.
  const root = nbt.parseUncompressed(gunzipSync(readFileSync(path)))
  const { Version, Metadata, Blocks } = root.value.Schematic.value
  const blockEntities = Blocks.value.BlockEntities.value.value
  delete Metadata.value.Wyspa
  for (const { Data } of blockEntities) delete Data.value.WyspaData
  expect([Version.value, ...blockEntities.map((each) => nbt.simplify(comp(each)))]).toEqual(
    expect.arrayContaining([
      3,
      { Pos: [69, 383, 0], Id: 'minecraft:chest', Data: { Items: [{ Slot: 1, id: 'minecraft:dirt', count: 64 }] } },
    ]),
  )
  writeFileSync(path, nbt.writeUncompressed(root))
  const plain = await imported(await testGame(still), 'Ewa', path, { dimension: 'overworld' })
  const barrel = plain.worlds[0].saved.chunks
    .flatMap((chunk) => chunk.blockEntities)
    .find(({ type }) => type === 'barrel')
  expect(plain.worlds[0]).toMatchObject({ blocks: worlds[0].blocks, omitted: [] })
  expect(barrel.data.items.map((stack) => stack?.item)).toEqual([undefined, ...items.map(({ item }) => item)])
  expect(barrel.data.components).toEqual({ custom_name: 'Skarb' })
})

test.each([
  [2, 2586, 'Count', byte],
  [3, 4189, 'count', int],
])(
  "WorldEdit's version %i comes with today's names, and a report of the rest",
  async (version, dataVersion, count, number) => {
    const stack = (slot, id, amount) => ({ Slot: byte(slot), id: string(id), [count]: number(amount) })
    const path = schematic(
      version,
      dataVersion,
      [140, 2, 3],
      [
        ...floor(140),
        [
          70,
          1,
          0,
          'chest[facing=south]',
          { Items: compounds([stack(4, 'minecraft:scute', 7), stack(5, 'mod:gem', 2)]) },
        ],
        [71, 1, 0, 'grass_path'],
        [72, 1, 0, 'mod:pipe'],
        [73, 1, 0, 'spawner', { Delay: short(20), SpawnData: comp({ id: string('minecraft:blaze') }) }],
        [74, 1, 0, 'furnace', { Items: compounds([stack(0, 'minecraft:sand', 1), stack(1, 'minecraft:coal', 1)]) }],
      ],
      { Entities: compounds([{ Id: string('minecraft:item_frame') }]) },
    )
    const stopped = await testGame(still)
    expect((await imported(stopped, 'Ola', path)).worlds[0].omitted).toEqual([
      'unknown items: 2 (mod:gem x2)',
      'unknown blocks: 1 (mod:pipe x1)',
      'entities: 1 (item_frame x1)',
      'blocks beyond the build area: 36 (stone x36)',
    ])
    const server = await socketGame({ ...still, storage: stopped.storage })
    const ola = await server.join('Ola')
    expect([ola.blockAt(1, 65, -1).name, ola.position.y]).toEqual(['dirt_path', 65])
    await ola.useOn([0, 65, -1], { face: 'south' })
    expect(ola.window.slots[4]).toMatchObject({ name: 'turtle_scute', count: 7 })
    await server.run(205)
    expect(server.worldOf(ola).dataAt(at(3, 65, -1))).toEqual({ mob: 'blaze' })
    expect(server.worldOf(ola).dataAt(at(4, 65, -1)).items[2]).toEqual({ item: 'glass', count: 1 })
  },
)

test('importing over an island keeps its team and a version to go back to, and a member cannot be the target', async () => {
  const game = await testGame(still)
  const ola = await game.owner('Ola')
  await game.member('Ewa', ola)
  ola.island.set(at(9, 70, 9), 'gold_block')
  const { record } = await exported(game, 'Ewa')
  const before = await contentsOf(game, record)
  const path = schematic(3, 4189, [140, 1, 3], floor(140))
  const idle = await game.crash()
  await expect(imported(idle, 'Ewa', path)).rejects.toThrow('Ewa is on the team of Ola')
  await expect(imported(idle, 'Jan', path, { dimension: 'the_end' })).rejects.toThrow('Import its overworld first')
  expect(await imported(idle, record.id, path, { size: 160 })).toMatchObject({
    replaces: true,
    record: { id: record.id, members: record.members, size: 160 },
    worlds: [{ blocks: 420, omitted: [] }],
  })
  await imported(await game.crash(), 'Ola', path, { dimension: 'the_end' })
  expect((await contentsOf(game, record)).map(({ blocks }) => blocks.length)).toEqual([420, 420])

  const running = await game.crash()
  const { number } = (await game.storage.versions(worldIdOf(record))).at(-1)
  expect(await running.console('isadmin history Ola')).toContainEqual(expect.stringContaining('before an import'))
  for (const end of ['', ' confirm']) await running.console(`isadmin restore Ola ${number}${end}`)
  expect(await contentsOf(game, record)).toEqual(before)
})

test('a bad file or an unknown player is named, and nothing is written', async () => {
  const game = await testGame(still)
  const path = schematic(3, 4189, [1, 1, 3], floor(1))
  const whole = readFileSync(path)
  const marked = (json) => schematic(3, 4786, [1, 1, 3], floor(1), { Metadata: comp({ Wyspa: list(string([json])) }) })
  for (const [file, why] of [
    [marked('{"version":2}'), 'exported by a newer Wyspa'],
    [marked('{"version":1}'), 'corner is missing or wrong'],
    [schematic(3, 4189, [1, 1, 3], [], { Width: short(30_000), Height: short(30_000) }), 'the limit is a volume of'],
    [(writeFileSync(path, whole.subarray(0, 40)), path), 'cut short or damaged'],
  ]) {
    await expect(imported(game, 'Ola', file)).rejects.toThrow(new RegExp(`old.schem cannot be imported: .*${why}`))
  }
  expect(await game.storage.lastCheckpoint()).toBe(0)

  const dir = scratchFolder()
  const online = { ...game.settings, dir, server: { onlineMode: true } }
  await expect(findTarget(game.storage, online, 'Ola')).rejects.toThrow('Give their --uuid')
  writeFileSync(join(dir, 'usercache.json'), JSON.stringify([{ name: 'Ola', uuid: offlineUuid('x'), expiresOn: '' }]))
  expect(await findTarget(game.storage, online, 'OLA')).toEqual({ person: { id: offlineUuid('x'), name: 'Ola' } })
})

test('progress shows only for long jobs, once a second', () => {
  let now = 0
  const lines = []
  const stage = showProgress(
    () => now,
    (line) => lines.push(line),
  )
  const advance = stage('Reading')
  for (let done = 0; done < 10; done++, now += 250) advance(done, 10)
  stage('Saving')
  expect(lines).toEqual(['Reading: 40%', 'Reading: 80%', 'Saving...'])
})

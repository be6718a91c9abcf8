/** Our own exports, with the data of every entity and block spoilt. What is imported can be played on, shown and saved. */
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join as pathOf } from 'node:path'
import { TEMPLATE_LIMITS } from '../../server/templates/formats/limits.ts'
import { readNbtFile } from '../../server/templates/formats/nbt.ts'
import { packJson, unpackJson } from '../../server/transfer/extras.ts'
import { exportIsland, prepareImport, TransferError } from '../../server/transfer/index.ts'
import { offlineUuid } from '../../protocol/login/login.ts'
import { MOBS, summonMob } from '../../survival/index.ts'
import { at } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { EDGE_NUMBERS, mutateTree, pick } from './mutate.ts'
import { join } from './packets.ts'
import { fileOf } from './schematics.ts'

const TICKS = 25
const progress = () => () => {}
const PLACED = [
  'item_frame',
  'armor_stand',
  'oak_chest_boat',
  'wyspa:minion/cobblestone/1',
  'wyspa:incubator',
  'wyspa:spawner/zombie',
]
const FILLED = {
  furnace: 'coal',
  brewing_stand: 'blaze_powder',
  hopper: 'dirt',
  dispenser: 'arrow',
  campfire: 'beef',
  decorated_pot: 'dirt',
}

/** The export of an island with one of most things on it, as a tree. */
async function sample() {
  const game = await testGame()
  const ola = await game.owner('Ola')
  const { island } = ola
  island.fill(at(-8, 64, -8), at(8, 64, 8), 'stone')
  function put(id, x, z) {
    ola.standAt(at(x + 0.5, 65, z - 1.5))
    ola.player.inventory.setHeld('mainhand', game.parts.skyblock.items.stack(id))
    ola.useOn(at(x, 64, z))
  }
  PLACED.forEach((id, i) => put(id, 2 * i - 6, -5))
  Object.entries(FILLED).forEach(([block, item], i) => {
    put(block, 2 * i - 6, 7)
    ola.hold(item, 8)
    ola.useOn(at(2 * i - 6, 65, 7))
    if (ola.client.window) ola.click({ type: 'shift', slot: ola.client.slots.length - 9 })
    ola.closeWindow()
  })
  island.set(at(5, 75, 0), 'sand')
  for (const item of ['snowball', 'experience_bottle']) {
    ola.hold(item)
    ola.useItem(at(0, 90, 0))
  }
  ola.hold('dirt')
  ola.act({ kind: 'dropHeld', all: true })
  ;[...MOBS.keys()].forEach((type, i) =>
    summonMob(ola.player.game, island.world, type, at((i % 8) * 2 - 7, 65, 3 + (i >> 3))),
  )
  game.tick()
  const record = game.recordOf(ola)
  await game.parts.shutDown()
  const [{ bytes }] = await exportIsland(game.storage, record, progress)
  return readNbtFile(bytes, TEMPLATE_LIMITS).Schematic
}

export async function imports(random, dir) {
  const path = pathOf(dir, 'island.schem')
  const tree = await sample()
  const extras = unpackJson(tree.Metadata.Wyspa)
  const blocks = tree.Blocks.BlockEntities.filter(({ Data }) => Data.WyspaData)
  const { entities } = extras.world
  const spoilt = (data) => {
    const changed = mutateTree(random, data)
    return changed?.constructor === Object ? changed : data
  }
  const spoiltPart = ({ data }) =>
    random.oneIn(10)
      ? {
          [pick(random, ['position', 'velocity'])]: {
            x: 0,
            y: 0,
            z: 0,
            [pick(random, [...'xyz'])]: pick(random, EDGE_NUMBERS),
          },
        }
      : { data: spoilt(data) }
  const person = { id: offlineUuid('Ola'), name: 'Ola' }
  return {
    size: entities.length + blocks.length,
    next: () => ({
      extras: random.oneIn(3)
        ? mutateTree(random, { ...extras, world: { ...extras.world, entities: [] } })
        : {
            ...extras,
            world: { ...extras.world, entities: entities.map((each) => ({ ...each, ...spoiltPart(each) })) },
          },
      blockData: blocks.map(({ Data }) => spoilt(unpackJson(Data.WyspaData))),
    }),
    async feed({ extras, blockData }) {
      const BlockEntities = blocks.map((block, i) => ({ ...block, Data: { WyspaData: packJson(blockData[i]) } }))
      const Schematic = { ...tree, Metadata: { Wyspa: packJson(extras) }, Blocks: { ...tree.Blocks, BlockEntities } }
      writeFileSync(path, fileOf({ Schematic }))
      const { parts, storage } = await testGame()
      try {
        const prepared = await prepareImport(parts.skyblock, storage, { person }, { path, progress })
        await prepared.commit()
        const game = await testGame({ storage, run: 1, settings: { server: { viewDistance: 2 } } })
        const { player, connection, hangUp } = await join(game, 'Ola', random)
        await game.run(TICKS)
        assert(connection.open && player.world !== game.lobby.world, JSON.stringify(game.logs.at(-1)))
        hangUp()
        await (await game.restart()).join('Ola')
        return prepared.worlds[0].saved.world.entities.length
      } catch (error) {
        if (!(error instanceof TransferError)) throw error
        return 0
      } finally {
        await storage.close()
      }
    },
  }
}

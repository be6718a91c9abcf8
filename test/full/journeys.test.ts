import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { buildFrame, FOOT, raiseLevel } from '../island/dimensions-scene.ts'
import { socketGame } from '../support/socket-game.ts'

async function putAt(server, client, position) {
  const player = server.playerOf(client)
  player.teleport({ ...player.body.pose, ...position })
  await server.run(2)
}

test('a client goes through a portal and back, dies in the Nether, and leaves the End by its portal', async () => {
  const server = await socketGame()
  const ola = await server.owner('Ola', { locale: 'pl_pl' })
  const [home, inside, outside] = [ola.worldName, [20.5, 65, 30.5], [20.5, 65, 31.5]]
  const through = () => server.travel(ola, async () => (await ola.moveTo(inside), server.game.run(82)))
  raiseLevel(server.worldOf(ola))
  buildFrame(server.worldOf(ola))
  await server.console('give Ola flint_and_steel')
  await putAt(server, ola, at(20.5, 65, 32.5))
  await ola.waitForChunks()
  await ola.useOn([20, 64, 30])
  expect(ola.blockAt(FOOT)).toMatchObject({ name: 'nether_portal', properties: { axis: 'x' } })

  await through()
  expect([ola.worldName, ola.position]).toEqual([`${home}/nether`, at(...inside)])
  expect([ola.biomeAt(FOOT), ola.blockAt(FOOT).name, ola.heldItem.name]).toEqual([
    'nether_wastes',
    'nether_portal',
    'flint_and_steel',
  ])
  expect(ola.messages).toContain('Ola otwiera Nether waszej wyspy!')
  await ola.moveTo(outside)
  await server.run(12)
  await through()
  expect([ola.worldName, ola.position]).toEqual([home, at(...inside)])

  await ola.moveTo(outside)
  await server.run(12)
  await through()
  await server.console('kill Ola')
  await server.travel(ola, () => ola.respawn())
  expect([ola.worldName, ola.health]).toEqual([home, 20])

  await server.travel(ola, '/island end')
  expect([ola.biomeAt(0, 65, 0), ola.blockEntityAt(1, 64, -6).type]).toEqual(['the_end', 'end_portal'])
  await server.console('op Ola')
  await ola.command('/summon shulker 4.5 65 0.5')
  await ola.until(() => ola.entitiesOf('shulker_bullet').length > 0)
  expect(ola.entitiesOf('shulker')[0].metadata.peek).toBe(100)
  await ola.until(() => ola.effects.levitation)
  await server.travel(ola, '/tp 1.5 64 -5.5')
  expect(ola.worldName).toBe(home)
})

test('a client launches a boat, rows it before another, is corrected, and gets out', async () => {
  const server = await socketGame()
  const ola = await server.owner('Ola')
  const kuba = await server.visitor('Kuba', ola)
  server.worldOf(ola).fill(at(9, 63, 9), at(21, 64, 21), 'stone')
  server.worldOf(ola).fill(at(10, 64, 10), at(20, 64, 20), 'water')
  await server.console('give Ola oak_chest_boat')
  await putAt(server, ola, at(9.5, 65, 15.5))
  await ola.lookAt([11.5, 64.9, 15.5])
  await ola.useItem()
  await server.run(40)
  await ola.useEntity(ola.entitiesOf('oak_chest_boat')[0])
  expect([ola.heldItem, ola.vehicle.type]).toEqual([null, 'oak_chest_boat'])

  for (let x = 12; x <= 20; x++) await ola.rowTo([x, 64.52, 15.5])
  await server.sync()
  const [seen] = kuba.entitiesOf('oak_chest_boat')
  expect([seen.position.x, seen.passengers[0].name, seen.metadata.paddle_left]).toEqual([
    expect.closeTo(20),
    'Ola',
    true,
  ])
  await ola.rowTo([40, 64.52, 15.5])
  expect([ola.vehicle.corrections, ola.vehicle.position.x]).toEqual([1, 20])

  ola.send('entity_action', { entityId: ola.entityId, actionId: 'open_inventory', jumpBoost: 0 })
  await ola.sync()
  expect(ola.window.type).toBe('generic_9x3')
  await ola.closeWindow()
  await ola.sneak()
  await ola.sneak(false)
  await server.sync()
  expect([ola.vehicle, ola.position.y, seen.passengers]).toEqual([undefined, 65, []])

  await ola.useEntity(seen.id)
  await server.travel(ola, '/lobby')
  await server.sync()
  expect(seen.passengers).toEqual([])
})

import { describe, expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { spawn } from '../mobs/scene.ts'

const BANK = at(19.5, 65, 25.5)
/** Where a boat's keel lies on the pond. */
const AFLOAT = 64 + 8 / 9 - 0.65 * 0.5625

/** A pond from 20 to 30 in x and z, level with the stone round it, and a boat that Ola has put on it. */
async function pond(type = 'oak_boat') {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } } })
  const ola = await game.owner('Ola')
  const { island } = ola
  island.fill(at(15, 63, 15), at(35, 64, 35), 'stone')
  island.fill(at(20, 64, 20), at(30, 64, 30), 'water')
  ola.standAt(BANK)
  ola.hold(type)
  ola.useItem(at(21.5, 64.9, 25.5))
  game.tick(60)
  return { game, ola, island, boat: island.entities(type)[0] }
}

const seated = (boat) => boat.traits().passengerIds
const afloat = (x, z) => at(x, AFLOAT, z)

describe('boats', () => {
  test('one is launched, rowed, left on the bank, and broken into its item', async () => {
    const { game, ola, island, boat } = await pond()
    expect([ola.count('oak_boat'), boat.position.y]).toEqual([0, expect.closeTo(AFLOAT, 1)])
    ola.useEntity(boat)
    ola.paddle(true, false)
    for (let x = 22; x <= 30; x++) ola.steer(afloat(x, 25.5), -90)
    ola.move(BANK)
    expect([seated(boat), boat.traits().paddles]).toEqual([[ola.player.body.id], { left: true, right: false }])
    expect([boat.position.x, ola.position.x, ola.client.vehicleCorrections]).toEqual([30, 30, []])

    ola.sneak()
    expect([seated(boat), ola.position.y, ola.position.x > 31]).toEqual([[], 65, true])
    ola.steer(afloat(25, 25))
    expect(boat.position.x).toBe(30)
    ola.attack(boat)
    expect(island.entities('oak_boat')).toHaveLength(1)
    ola.hold('iron_axe')
    game.tick(30)
    ola.attack(boat)
    expect([island.entities('oak_boat'), (island.items().oak_boat ?? 0) + ola.count('oak_boat')]).toEqual([[], 1])
  })

  test('it is put back from a jump, a wall and the edge of the build area, and cannot fly', async () => {
    const { ola, island, boat } = await pond()
    island.fill(at(25, 65, 20), at(25, 68, 30), 'glass')
    ola.useEntity(boat)
    ola.steer(afloat(23, 25))
    for (const to of [afloat(23, 36), afloat(25.5, 25), afloat(27, 25)]) ola.steer(to)
    expect(ola.client.vehicleCorrections.map(({ x, z }) => [x, z])).toEqual(Array(3).fill([23, 25]))
    ola.steer(at(23, 72, 25))
    for (let x = 26; x <= 68; x += 3) ola.steer(at(x, 72, 25))
    expect(boat.position.x).toBe(62)
    for (let move = 0; move < 80; move++) ola.steer(at(62, 72, 25))
    expect(seated(boat)).toEqual([])

    island.fill(at(62, 64, 0), at(66, 64, 2), 'stone')
    ola.standAt(at(62.5, 65, 1.5))
    ola.hold('oak_boat')
    ola.useItem(at(65, 65, 1.5))
    expect([ola.count('oak_boat'), ola.warnings.length]).toEqual([1, 1])
  })

  test('a mob is taken in and carried, and is still aboard after a crash; the player is then ashore', async () => {
    const { game, ola, boat } = await pond()
    const pig = spawn(ola, 'pig', at(boat.position.x + 0.5, 64.7, 25.5))
    game.tick(5)
    ola.useEntity(boat)
    expect(seated(boat)).toEqual([ola.player.body.id, pig.id])
    ola.steer(afloat(30, 25.5), -90)
    game.tick(220)
    expect(pig.position.x).toBeCloseTo(29.4)
    await game.run(25)
    await game.settle()

    const again = await game.crash()
    const back = await again.join('Ola')
    again.tick(100)
    const [[savedBoat], [savedPig]] = [back.island.entities('oak_boat'), back.island.entities('pig')]
    expect([savedBoat.position.x, seated(savedBoat), back.position.y]).toEqual([30, [savedPig.id], 65])
  })

  test('a chest boat keeps its items over a restart, and spills them once', async () => {
    const { game, ola, boat } = await pond('bamboo_chest_raft')
    ola.hold('diamond', 5)
    ola.useEntity(boat)
    ola.act({ kind: 'openVehicle' })
    ola.click({ type: 'shift', slot: 54 })
    expect([ola.count('diamond'), boat.cargo[0]]).toEqual([0, { item: 'diamond', count: 5 }])

    const again = await game.restart()
    const back = await again.join('Ola')
    const adam = await again.member('Adam', back)
    const [raft] = back.island.entities('bamboo_chest_raft')
    adam.sneak()
    adam.useEntity(raft)
    expect(adam.client.slots[0]).toEqual({ item: 'diamond', count: 5 })
    back.hold('iron_axe')
    again.tick(30)
    back.attack(raft)
    adam.click({ type: 'shift', slot: 0 })
    expect([back.island.items(), adam.count('diamond')]).toEqual([{ bamboo_chest_raft: 1, diamond: 5 }, 0])
  })

  test('a member rides, behind the owner does not steer, and is put out with their role; a visitor does nothing', async () => {
    const { game, ola, island, boat } = await pond()
    const [adam, kuba] = [await game.member('Adam', ola), await game.visitor('Kuba', ola)]
    kuba.useEntity(boat)
    kuba.hold('diamond_axe')
    game.tick(30)
    kuba.attack(boat)
    kuba.hold('oak_boat')
    kuba.useItem(at(21.5, 64.9, 23))
    expect([seated(boat), island.entities('oak_boat').length, kuba.count('oak_boat')]).toEqual([[], 1, 1])

    ola.useEntity(boat)
    adam.useEntity(boat)
    adam.steer(afloat(24, 24))
    expect([seated(boat).length, boat.position.z]).toEqual([2, expect.closeTo(25.5)])
    await ola.command('lobby')
    adam.steer(afloat(24, 24))
    expect(boat.position.z).toBe(24)
    game.change(ola, { members: [], access: 'public' })
    game.tick()
    expect(seated(boat)).toEqual([])
  })

  test('alone it falls to the surface, drifts with a current, and burns in lava', async () => {
    const { game, island, boat } = await pond()
    boat.position.set(25, 90, 25)
    game.tick(80)
    expect(boat.position.y).toBeCloseTo(AFLOAT, 1)
    island.fill(at(10, 64, 10), at(19, 64, 24), 'stone')
    island.set(at(15, 65, 17), 'water')
    boat.position.set(15.5, 65.2, 18.6)
    game.tick(80)
    expect(boat.position.z).toBeGreaterThan(19.5)
    island.set(at(33, 65, 33), 'lava')
    boat.position.set(33.5, 65, 33.5)
    game.tick(5)
    expect(island.entities('oak_boat')).toEqual([])
  })
})

import { describe, expect, test } from 'vitest'
import { Bite } from '../../../survival/fishing/bite.ts'
import { isOpenWater } from '../../../survival/fishing/open-water.ts'
import { ADMIN, at } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { dummyAt, soundsOf } from '../projectiles/range.ts'

const MIDDLE = at(20.5, 99.9, 27.5)
const FISH = ['cod', 'salmon', 'pufferfish', 'tropical_fish']
const TREASURE = ['name_tag', 'saddle', 'bow', 'enchanted_book', 'nautilus_shell']

/** Ola holds a rod at the edge of a pond 13 blocks wide and 3 deep. */
async function pond(enchantments) {
  const scene = await onStoneFloor()
  scene.island.fill(at(13, 96, 21), at(27, 99, 35), 'stone')
  scene.island.fill(at(14, 97, 22), at(26, 99, 34), 'water')
  scene.ola.hold('fishing_rod', 1, enchantments && { enchantments })
  scene.game.tick(2)
  return scene
}

function cast(angler, target = MIDDLE) {
  angler.useItem(target)
  return angler.island.entities('fishing_bobber').find((bobber) => bobber.player === angler.player)
}

const wearOf = ({ held }) => held.components?.damage ?? 0
const carried = ({ player }) => player.inventory.save().inventory.filter(Boolean)
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

describe('fishing', () => {
  test('a bite reeled in brings a catch and experience, and one too soon or too late brings nothing', async () => {
    const { game, ola, island } = await pond()
    cast(ola)
    game.tick(40)
    ola.useItem()
    const missed = cast(ola)
    game.tickUntil(() => missed.traits().biting)
    game.tickUntil(() => !missed.traits().biting, 40)
    ola.useItem()
    game.tick(30)
    expect([carried(ola).length, wearOf(ola), island.entities('fishing_bobber')]).toEqual([1, 0, []])

    const bobber = cast(ola)
    game.tick(60)
    expect(bobber.position.y).toBeCloseTo(99.89, 0)
    expect(bobber.traits()).toEqual({ ownerId: ola.player.body.id, hookedId: null, biting: false })
    game.tickUntil(() => bobber.traits().biting)
    expect(bobber.inOpenWater).toBe(true)
    ola.useItem()
    game.tick(60)
    expect([carried(ola).length, wearOf(ola), island.items()]).toEqual([2, 1, {}])
    expect(ola.player.experience.total).toBeGreaterThanOrEqual(1)
    expect(ola.player.experience.total).toBeLessThanOrEqual(6)
    expect(soundsOf(ola)).toContain('entity.fishing_bobber.splash')
    const particles = new Set(ola.client.events.map(({ particle }) => particle).filter(Boolean))
    expect([...particles]).toEqual(expect.arrayContaining(['splash', 'bubble', 'fishing']))
  })

  test('a bite comes in 5 to 30 s and lasts 1 to 2; Lure and rain hasten it, and a roof delays it', async () => {
    const { game, island } = await pond()
    const { world } = island
    const ticksUntil = (bite, biting) => {
      let ticks = 0
      for (; bite.biting !== biting; ticks++) bite.tick(world, MIDDLE)
      return ticks
    }
    const sample = (lure = 0) => {
      const bite = new Bite(lure)
      const rounds = Array.from({ length: 150 }, () => [ticksUntil(bite, true), ticksUntil(bite, false)])
      return { waits: rounds.map(([wait]) => wait), windows: rounds.map(([, window]) => window) }
    }
    /** Within a tenth, which is three standard errors. */
    const expectMean = ({ waits }, ticks) => expect(Math.abs(mean(waits) / ticks - 1)).toBeLessThan(0.1)

    const plain = sample()
    expect(plain.waits.filter((ticks) => ticks < 100 || ticks > 600)).toEqual([])
    expect(plain.windows.filter((ticks) => ticks < 20 || ticks > 40)).toEqual([])
    expectMean(plain, 350)
    expectMean(sample(3), 160)
    world.edit(ADMIN, (edit) => edit.setSky({ weather: { kind: 'rain', until: 1e6 } }))
    expectMean(sample(), 280)
    island.fill(at(19, 103, 26), at(21, 103, 28), 'stone')
    game.tick(2)
    expectMean(sample(), 700)
  })

  test.each([
    ['open water', 0, true, [0.85, 0.042]],
    ['open water with Luck of the Sea III', 3, true, [0.845, 0.094]],
    ['a puddle', 0, false, [0.895, 0]],
  ])('%s gives its share of fish and treasure', async (_, luck, inOpenWater, [fish, treasure]) => {
    const { ola, island } = await pond({ luck_of_the_sea: luck })
    const { player } = ola
    const rod = player.game.itemBehaviourOf('fishing_rod')
    const click = () => rod.use({ player, hand: 'mainhand', stack: ola.held })
    const caught = []
    player.setGameMode('creative')
    while (caught.length < 1500) {
      click()
      Object.assign(island.entities('fishing_bobber')[0], { bite: { biting: true }, inOpenWater })
      click()
      caught.push(island.entities('item')[0].stack.item)
      for (const entity of island.world.entities) {
        if (entity !== player.body) island.world.edit(ADMIN, (edit) => edit.despawn(entity))
      }
    }
    const share = (items) => caught.filter((item) => items.includes(item)).length / caught.length
    expect(Math.abs(share(FISH) - fish)).toBeLessThan(0.03)
    expect(Math.abs(share(TREASURE) - treasure)).toBeLessThanOrEqual(treasure * 0.4)
  })

  test('water is open only with still water below and nothing but air or lily pads above', async () => {
    const { island } = await pond()
    const openWith = (pos, block) => {
      const before = island.nameAt(pos)
      island.set(pos, block)
      const open = isOpenWater(island.world, at(20, 99, 27))
      island.set(pos, before)
      return open
    }
    expect([openWith(at(23, 99, 27), 'stone'), openWith(at(21, 100, 27), 'lily_pad')]).toEqual([true, true])
    expect([98, 99, 100, 101].map((y) => openWith(at(22, y, 29), 'stone'))).toEqual([false, false, false, false])
    expect(openWith(at(22, 99, 29), 'water[level=1]')).toBe(false)
  })

  test('a hooked mob or item is pulled in, and that or the ground wears the rod', async () => {
    const { game, ola, island } = await pond()
    const dummy = dummyAt(ola, at(25.5, 100, 20.5))
    const bobber = cast(ola, at(25.5, 101, 20.5))
    game.tick(10)
    expect(bobber.traits().hookedId).toBe(dummy.id)
    ola.useItem()
    expect([Math.round(dummy.velocity.x * 10), dummy.health, wearOf(ola)]).toEqual([-5, 100, 5])

    cast(ola, at(17.5, 100, 20.5))
    game.tick(20)
    ola.useItem()
    expect(wearOf(ola)).toBe(7)

    island.set(at(20, 101, 17), 'stone')
    island.set(at(20, 102, 17), 'torch')
    island.set(at(20, 101, 17), 'air')
    game.tick(30)
    const [torch] = island.entities('item')
    const second = cast(ola, torch.position.offset(0, 0.3, 0))
    game.tick(10)
    expect(second.traits().hookedId).toBe(torch.id)
    ola.useItem()
    game.tick(20)
    expect([ola.count('torch'), wearOf(ola)]).toEqual([1, 10])
  })

  test.each([
    ['the rod is put away', (ola) => ola.act({ kind: 'selectSlot', slot: 3 })],
    ['the line is too long', (ola) => ola.standAt(at(0.5, 65, 0.5))],
    ['the player goes to another world', (ola) => ola.command('lobby')],
    ['the player logs out', (ola) => ola.quit()],
  ])('the bobber goes when %s', async (_, leave) => {
    const { game, ola, island } = await pond()
    expect(cast(ola)).toBeDefined()
    await leave(ola)
    game.tick(2)
    expect(island.entities('fishing_bobber')).toEqual([])
  })

  test('the bobber is not saved', async () => {
    const { game, ola } = await pond()
    cast(ola)
    const back = await (await game.restart()).join('Ola')
    expect([back.island.entities('fishing_bobber'), back.count('fishing_rod')]).toEqual([[], 1])
  })
})

import { describe, expect, test } from 'vitest'
import { builtinGameData } from '../../../recipes/load.ts'
import { forge } from '../../../survival/enchanting/forging.ts'
import { at } from '../../../world/index.ts'
import { dummyAt } from '../projectiles/range.ts'
import { pointsLying } from '../stations/scene.ts'
import { book, carried, gear, item, lay, levelOf, restarted, setLevel, shift, SPOT, using } from './scene.ts'

const forged = (base, addition, name, creative = false) =>
  forge({ tags: builtinGameData().tags, base, addition, name, creative })
const sword = (enchantments, more) => gear('iron_sword', enchantments, more)
const worn = (damage, more) => item('iron_sword', { damage, ...more })
const ONCE = { repair_cost: 1 }

describe('an anvil', () => {
  test.each([
    ['mends a quarter with each ingot', worn(200), item('iron_ingot', undefined, 2), worn(76, ONCE), 2, 2],
    ['takes no more ingots than it needs', worn(70), item('iron_ingot', undefined, 9), item('iron_sword', ONCE), 2, 2],
    ['joins two worn swords with 12% more', worn(200), worn(200), worn(120, ONCE), 2, 1],
    [
      'raises equal levels',
      sword({ sharpness: 3, looting: 3 }),
      sword({ sharpness: 3, looting: 3 }),
      sword({ sharpness: 4, looting: 3 }, ONCE),
      16,
      1,
    ],
    [
      'charges a level for a rival',
      sword({ sharpness: 2, looting: 2 }),
      sword({ smite: 5, looting: 2 }),
      sword({ sharpness: 2, looting: 3 }, ONCE),
      13,
      1,
    ],
    [
      'takes from a book what fits, at half price',
      sword({ looting: 2 }),
      book({ protection: 3, sharpness: 1, looting: 2 }),
      sword({ looting: 3, sharpness: 1 }, ONCE),
      7,
      1,
    ],
    [
      'joins books',
      book({ power: 2 }),
      book({ power: 2, lure: 1 }),
      item('enchanted_book', { stored_enchantments: { power: 3, lure: 1 }, ...ONCE }),
      5,
      1,
    ],
    [
      'adds the prior work of both',
      worn(9, { repair_cost: 7 }),
      item('iron_sword', { repair_cost: 3 }),
      item('iron_sword', { repair_cost: 15 }),
      12,
      1,
    ],
    ['refuses at 40 levels', worn(9, { repair_cost: 39 }), item('iron_ingot'), null, 40, 0],
  ])('%s', (_, base, addition, result, levels, uses) =>
    expect(forged(base, addition)).toEqual({ result, levels, uses }),
  )

  test.each([
    [worn(9), item('gold_ingot')],
    [item('iron_sword'), item('iron_ingot')],
    [item('iron_sword'), item('iron_sword')],
    [worn(9), item('iron_axe')],
    [gear('bow', { infinity: 1 }), book({ mending: 1 })],
    [item('stick'), book({ sharpness: 1 })],
    [worn(9), item('iron_ingot', { custom_data: { 'wyspa:item': 'wyspa:x' } })],
  ])('makes nothing of %j and %j', (base, addition) => expect(forged(base, addition, '')).toBeUndefined())

  test('renames a whole stack for at most 39 levels, and adds no prior work', () => {
    const named = item('dirt', { custom_name: 'Ziemia', repair_cost: 63 }, 64)
    expect(forged(item('dirt', { repair_cost: 63 }, 64), null, 'Ziemia')).toEqual({
      result: named,
      levels: 39,
      uses: 0,
    })
    expect(forged(item('dirt', { custom_name: { text: 'Zie', extra: ['mia'] } }), null, 'Ziemia')).toBeUndefined()
    expect(forged(item('dirt', { custom_name: 'Ziemia' }), null, ' ').result).toEqual(item('dirt'))
    expect(forged(item('stick'), book({ sharpness: 1 }), '', true).result).toEqual(
      gear('stick', { sharpness: 1 }, ONCE),
    )
  })

  test('gives its result only for the levels, and that outlasts a restart', async () => {
    const scene = await using('anvil')
    const { ola } = scene
    lay(ola, 0, worn(100))
    lay(ola, 1, item('iron_ingot', undefined, 5))
    ola.rename('Żądło')
    setLevel(ola, 2)
    for (const click of [
      2,
      { type: 'shift', slot: 2 },
      { type: 'swap', slot: 2, with: 0 },
      { type: 'throw', slot: 2, all: true },
    ])
      ola.click(click)
    expect([ola.client.values, ola.client.slots[0], levelOf(ola)]).toEqual([[3], worn(100), 2])
    setLevel(ola, 10)
    shift(ola, 2)
    const back = (await restarted(scene)).ola
    expect(carried(back)).toEqual([
      item('iron_ingot', undefined, 3),
      item('iron_sword', { custom_name: 'Żądło', ...ONCE }),
    ])
    expect(levelOf(back)).toBe(7)
  })

  test('wears through its stages with the window open, and the inputs come back when it breaks', async () => {
    const { ola, island } = await using('anvil[facing=east]')
    const stages = new Set()
    setLevel(ola, 400)
    lay(ola, 1, book({ protection: 1 }))
    ola.click(1)
    ola.click(3)
    let uses = 0
    for (; ola.client.window && uses < 300; uses++) {
      stages.add(String(island.blockAt(SPOT)))
      lay(ola, 0, item('dirt'))
      ola.rename('x')
      shift(ola, 2)
    }
    expect([...stages]).toEqual(['anvil[facing=east]', 'chipped_anvil[facing=east]', 'damaged_anvil[facing=east]'])
    expect([island.nameAt(SPOT), ola.count('dirt'), levelOf(ola), island.items()]).toEqual([
      'air',
      uses,
      400 - uses,
      {},
    ])
  })

  test('hurts by 2 for each block after the first, counting a fall across a restart', async () => {
    const scene = await using('stone')
    scene.island.set(at(30, 111, 30), 'anvil')
    scene.game.tick(12)
    const { game, ola, island } = await restarted(scene)
    const cow = dummyAt(ola, at(30.5, 100, 30.5))
    game.tick(30)
    expect(cow.blows.map(({ type, amount }) => [type, amount])).toEqual([['falling_anvil', 20]])
    expect(island.nameAt(at(30, 100, 30))).toMatch(/^(chipped_)?anvil$/)
  })
})

describe('a grindstone', () => {
  test('leaves only curses, pays experience that outlasts a restart, and forgets prior work', async () => {
    const scene = await using('grindstone')
    lay(scene.ola, 0, gear('iron_boots', { protection: 4, binding_curse: 1 }, { repair_cost: 7, custom_name: 'Buty' }))
    shift(scene.ola, 2)
    const { ola, island } = await restarted(scene)
    expect(carried(ola)).toEqual([gear('iron_boots', { binding_curse: 1 }, { ...ONCE, custom_name: 'Buty' })])
    const points = pointsLying(island) + ola.player.experience.total
    expect([points >= 17, points <= 33]).toEqual([true, true])
  })

  test('joins two of a kind, turns a book back, and takes nothing else', async () => {
    const { ola } = await using('grindstone')
    const ground = (...stacks) => {
      ola.useOn(SPOT)
      stacks.forEach((stack, slot) => lay(ola, slot, stack))
      return ola.client.slots[2]
    }
    expect(ground(worn(200), sword({ smite: 1 }, { damage: 200 }))).toEqual(worn(138))
    expect(ground(book({ power: 1 }))).toEqual(item('book'))
    expect([
      ground(worn(5)),
      ground(worn(5), item('iron_axe')),
      ground(book({ power: 1 }), book({ power: 1 })),
    ]).toEqual([null, null, null])
    ground(item('dirt'))
    expect(ola.client.cursor).toEqual(item('dirt'))
  })
})

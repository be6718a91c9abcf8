import { describe, expect, test } from 'vitest'
import { MAX_DECORATIONS } from '../../../survival/decorations/placing.ts'
import { at, beside, DIRECTIONS, HORIZONTALS, MAX_ENTITY_BYTES, NATURE } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { onStoneFloor } from '../../support/scene.ts'

const POST = at(22, 102, 22)
const FLOOR = at(22, 99, 20)
const NAMED = { custom_name: 'Zbyszek' }

async function gallery(options) {
  const scene = await onStoneFloor(options)
  scene.island.set(POST, 'stone')
  return scene
}

function put(player, item, pos, face, components) {
  player.hold(item, 1, components)
  player.useOn(pos, face)
  return player.island.entities(item).at(-1)
}

function insert(player, entity, item, count = 1, y = 1) {
  player.hold(item, count)
  player.useEntity(entity, { point: at(0, y, 0) })
}

const stacksOn = (island) => island.entities('item').map(({ stack }) => stack)

describe('item frames', () => {
  test('one hangs on each face, but not two, and all drop with their items when the block goes', async () => {
    const { game, ola, island } = await gallery()
    for (const face of DIRECTIONS) {
      const frame = put(ola, face === 'up' ? 'glow_item_frame' : 'item_frame', POST, face)
      expect(frame.traits()).toEqual({ facing: face, origin: beside(POST, face), item: null, rotation: 0 })
      insert(ola, frame, 'diamond')
    }
    put(ola, 'item_frame', POST, 'north')
    game.tick(100)
    expect([ola.count('item_frame'), island.entities('item_frame').length, island.items()]).toEqual([1, 5, {}])
    ola.standAt(at(35, 100, 35))
    island.set(POST, 'air')
    game.tick(100)
    expect(island.items()).toEqual({ item_frame: 5, glow_item_frame: 1, diamond: 6 })
  })

  test('it takes one item, turns it, gives it up to one blow and breaks at the next, with its name', async () => {
    const { ola, island } = await gallery()
    const frame = put(ola, 'item_frame', POST, 'north', NAMED)
    insert(ola, frame, 'diamond', 3)
    for (let i = 0; i < 9; i++) ola.useEntity(frame)
    expect(frame.traits()).toMatchObject({ item: { item: 'diamond', count: 1 }, rotation: 1 })
    expect(ola.count('diamond')).toBe(2)
    ola.attack(frame)
    expect([frame.traits().item, island.items()]).toEqual([null, { diamond: 1 }])
    ola.attack(frame)
    expect(stacksOn(island).at(-1)).toEqual({ item: 'item_frame', count: 1, components: NAMED })
  })

  test('an item too large for the world stays in the hand', async () => {
    const { ola } = await gallery()
    const frame = put(ola, 'item_frame', POST, 'north')
    ola.hold('paper', 1, { custom_data: { text: 'x'.repeat(MAX_ENTITY_BYTES) } })
    ola.useEntity(frame)
    expect([frame.traits().item, ola.count('paper'), ola.messages.length]).toEqual([null, 1, 1])
  })

  test('a world holds only so many', async () => {
    const { ola, island } = await gallery()
    ola.player.setGameMode('creative')
    ola.hold('item_frame')
    for (let i = 0; i <= MAX_DECORATIONS; i++) {
      const pos = at(10 + (i % 30), 99, 10 + Math.floor(i / 30))
      ola.standAt(at(pos.x, 100, pos.z))
      ola.useOn(pos)
    }
    expect(island.entities('item_frame')).toHaveLength(MAX_DECORATIONS)
    expect(ola.messages).toEqual([expect.stringContaining('as many frames')])
  })
})

describe('paintings', () => {
  test.each(HORIZONTALS)('one facing %s covers exactly the largest wall that fits', async (face) => {
    const { ola, island } = await gallery()
    const right = { north: 'west', west: 'south', south: 'east', east: 'north' }[face]
    const sizes = []
    for (const [left, more, down, up] of [
      [0, 0, 0, 0],
      [1, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 1, 0, 1],
      [1, 2, 1, 2],
    ]) {
      for (let along = -left; along <= more; along++) {
        for (let dy = -down; dy <= up; dy++) island.set({ ...beside(POST, right, along), y: POST.y + dy }, 'stone')
      }
      const painting = put(ola, 'painting', POST, face)
      sizes.push(`${painting.width}x${painting.height}`)
      ola.attack(painting)
    }
    expect(sizes).toEqual(['1x1', '1x1', '2x1', '2x2', '4x4'])
    expect(ola.count('painting') + island.items().painting).toBe(5)
  })

  test('none goes on a floor or over a frame, and one falls when any of its wall does', async () => {
    const { game, ola, island } = await gallery()
    put(ola, 'item_frame', POST, 'north')
    expect([put(ola, 'painting', FLOOR, 'up'), put(ola, 'painting', POST, 'north')]).toEqual([undefined, undefined])
    island.set(at(23, 102, 22), 'stone')
    put(ola, 'painting', POST, 'south', NAMED)
    island.set(at(23, 102, 22), 'air')
    game.tick(100)
    expect(stacksOn(island)).toEqual([{ item: 'painting', count: 1, components: NAMED }])
  })
})

describe('armour stands', () => {
  test('armour goes to its slot, swaps, and comes off by the height clicked', async () => {
    const { ola } = await gallery()
    const stand = put(ola, 'armor_stand', FLOOR, 'up')
    for (const item of ['iron_boots', 'iron_leggings', 'iron_chestplate', 'iron_helmet']) insert(ola, stand, item)
    for (const [item, count] of [
      ['iron_sword', 1],
      ['carved_pumpkin', 2],
    ]) {
      insert(ola, stand, item, count)
      expect(ola.held).toEqual({ item, count })
    }
    insert(ola, stand, 'golden_helmet')
    expect(ola.held.item).toBe('iron_helmet')
    const taken = [1, 1, 1, 0.2, 1.9].map((y) => (insert(ola, stand, null, 1, y), ola.held?.item))
    expect(taken).toEqual(['iron_chestplate', 'iron_leggings', undefined, 'iron_boots', 'golden_helmet'])
    insert(ola, stand, 'carved_pumpkin', 2)
    expect([stand.equipment().head, ola.count('carved_pumpkin')]).toEqual([{ item: 'carved_pumpkin', count: 1 }, 1])
  })

  test('it falls, takes a name, and breaks at two quick blows but not two slow ones', async () => {
    const { game, ola, island } = await gallery()
    const stand = put(ola, 'armor_stand', POST, 'up')
    insert(ola, stand, 'iron_boots')
    ola.hold('name_tag', 1, NAMED)
    ola.useEntity(stand)
    island.set(POST, 'air')
    game.tick(20)
    expect([stand.position.y, stand.traits().customName, ola.held]).toEqual([100, 'Zbyszek', null])
    ola.attack(stand)
    game.tick(10)
    ola.attack(stand)
    expect(island.entities('armor_stand')).toHaveLength(1)
    ola.attack(stand)
    expect(stacksOn(island)).toEqual([
      { item: 'armor_stand', count: 1, components: NAMED },
      { item: 'iron_boots', count: 1 },
    ])
  })
})

describe('every decoration', () => {
  function furnish(ola) {
    const all = [
      put(ola, 'item_frame', POST, 'north', NAMED),
      put(ola, 'painting', POST, 'west'),
      put(ola, 'armor_stand', FLOOR, 'up', NAMED),
    ]
    insert(ola, all[0], 'diamond')
    ola.useEntity(all[0])
    insert(ola, all[2], 'iron_chestplate')
    return all
  }
  const savesOf = ({ world }) =>
    [...world.entities].filter(({ category }) => category === 'decoration').map((each) => [each.box, each.save()])

  test('a visitor can place, change and break none, and nor can a blast where blocks are safe', async () => {
    const { game, ola, island } = await gallery()
    const all = furnish(ola)
    const before = savesOf(island)
    const kuba = await game.visitor('Kuba', ola)
    for (const entity of all) {
      put(kuba, entity.type, POST, 'south')
      expect(kuba.count(entity.type)).toBe(1)
      for (const item of [null, 'iron_helmet']) insert(kuba, entity, item)
      for (let i = 0; i < 3; i++) kuba.attack(entity)
      entity.hurt(island.world, { type: 'explosion', amount: 20, cause: NATURE })
      expect(kuba.held.item).toBe('iron_helmet')
    }
    expect([savesOf(island), island.items(), kuba.count('iron_chestplate')]).toEqual([before, {}, 0])
    expect(kuba.messages).not.toEqual([])
    await expectConserved(game)
  })

  test('none reaches beyond the build area', async () => {
    const { ola, island } = await gallery()
    island.fill(at(60, 99, 18), at(66, 99, 23), 'stone')
    island.fill(at(63, 100, 22), at(66, 100, 22), 'stone')
    ola.standAt(at(62.5, 100, 20.5))
    for (const item of ['item_frame', 'painting', 'armor_stand']) {
      expect([put(ola, item, at(64, 100, 22), 'north'), ola.count(item)]).toEqual([undefined, 1])
    }
    expect(put(ola, 'painting', at(63, 100, 22), 'south').width).toBe(1)
  })

  test('a flurry of clicks in one tick yields each item once', async () => {
    const { game, ola, island } = await gallery()
    const all = furnish(ola)
    for (const { id: entityId } of all) {
      const take = { kind: 'useEntity', entityId, hand: 'mainhand', at: at(0, 1, 0) }
      for (let i = 0; i < 4; i++) ola.send(take, { kind: 'attack', entityId })
    }
    game.tick(2)
    const total = (item) => ola.count(item) + (island.items()[item] ?? 0)
    const items = ['item_frame', 'painting', 'armor_stand', 'diamond', 'iron_chestplate']
    expect([items.map(total), savesOf(island)]).toEqual([[1, 1, 1, 1, 1], []])
  })

  test('all come back from a restart as they were', async () => {
    const { game, ola, island } = await gallery()
    furnish(ola)
    const before = savesOf(island)
    const again = await game.restart()
    const back = await again.join('Ola')
    again.tick(100)
    expect(savesOf(back.island)).toEqual(before)
  })
})

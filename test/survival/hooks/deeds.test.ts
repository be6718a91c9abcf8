import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { decodeChunk, encodeChunk } from '../../../storage/chunk-blob.ts'
import { growTree } from '../../../survival/trees/growing.ts'
import { above, ADMIN, at, NATURE, place, stackOf } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { stateOf } from '../../support/test-world.ts'
import { bareWorld } from '../../world/bare-world.ts'
import { spawn } from '../mobs/scene.ts'
import { put } from '../stations/scene.ts'

const FLOOR = at(20, 99, 22)
const SPOT = above(FLOOR)
const FAST = { enchantments: { efficiency: 10 } }

/** `told()` gives the deeds since it was last called, as `mine stone 1`. */
function listen(game) {
  const deeds = []
  let from = 0
  game.parts.skyblock.happened.on((event) => event.kind === 'deed' && deeds.push(event))
  const told = () => deeds.slice(from, (from = deeds.length)).map(({ deed, what, count }) => `${deed} ${what} ${count}`)
  return { deeds, told }
}

async function scene() {
  const made = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } })
  made.island.set(at(20, 98, 22), 'stone')
  const mine = (pos = SPOT, tool = 'netherite_pickaxe') => {
    made.ola.hold(tool, 1, FAST)
    expect(made.ola.dig(pos)).toBeDefined()
  }
  const use = (item, pos = FLOOR) => {
    made.ola.hold(item)
    made.ola.useOn(pos)
  }
  return { ...made, ...listen(made.game), mine, use }
}

test('counts and origins equal a recount after any changes, and after saving', () => {
  const blocks = ['air', 'air', 'stone', 'oak_slab', 'oak_slab[type=double]', 'water'].map(stateOf)
  const change = fc.record({
    pos: fc.constantFrom(at(0, 0, 0), at(1, 0, 0), at(15, 15, 15), at(-1, -64, 0), at(16, 16, -17)),
    state: fc.constantFrom(...blocks),
    origin: fc.constantFrom(undefined, 'placed', 'generated'),
  })
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 40, size: 'max' }), (changes) => {
    const { world } = bareWorld()
    const model = new Map()
    const check = (seen) => {
      for (const { name } of blocks) {
        const standing = [...model.values()].filter(({ state }) => state.name === name && !state.isAir)
        expect(seen.countOf(name)).toBe(standing.length)
      }
      for (const [pos, { origin }] of model) expect(seen.originAt(pos)).toBe(origin)
    }
    for (const { pos, state, origin } of changes) {
      const [stays, revision] = [world.blockAt(pos).type === state.type, world.censusRevision]
      world.edit(ADMIN, (edit) => edit.apply([place(pos, state, { origin })]))
      const kept = origin ?? (stays ? model.get(pos)?.origin : undefined)
      model.set(pos, { state, origin: state.isAir || state.fluid ? undefined : kept })
      expect(world.censusRevision === revision).toBe(stays)
    }
    check(world)
    world.markUnsaved()
    const saved = world.capture()
    const chunks = saved.chunks.map((chunk) => decodeChunk(chunk.x, chunk.z, encodeChunk(chunk)))
    check(bareWorld({ saved: { ...saved, chunks } }).world)
  })
  fc.assert(property, { seed: 1, numRuns: 30 })
})

describe('blocks', () => {
  test('what stood there counts, with its loot; what a player placed does not, even after a restart', async () => {
    const { game, island, deeds, told, mine, use } = await scene()
    island.set(SPOT, 'coal_ore')
    mine()
    expect(deeds).toMatchObject([{ deed: 'mine', what: 'coal_ore', generated: false, loot: [stackOf('coal')] }])
    told()
    for (const item of ['coal_ore', 'melon', 'oak_log']) {
      use(item)
      mine()
      expect(told()).toEqual([`place ${item} 1`])
    }
    use('stone')
    const again = await game.restart()
    const [ola, heard] = [await again.join('Ola'), listen(again)]
    ola.hold('netherite_pickaxe', 1, FAST)
    for (const pos of [SPOT, FLOOR]) expect(ola.dig(pos)).toBeDefined()
    expect(heard.told()).toEqual(['mine stone 1'])
  })

  test('a placed block stays so when it is worked', async () => {
    const { game, island, told, mine, use } = await scene()
    for (const [item, tool, result] of [
      ['dirt', 'iron_hoe', 'farmland'],
      ['dirt', 'iron_shovel', 'dirt_path'],
      ['oak_log', 'iron_axe', 'stripped_oak_log'],
      ['copper_block', 'honeycomb', 'waxed_copper_block'],
      ['pumpkin', 'shears', 'carved_pumpkin'],
      ['stone_slab', 'stone_slab', 'stone_slab'],
      ['red_concrete_powder', undefined, 'red_concrete'],
    ]) {
      use(item)
      if (tool) use(tool, SPOT)
      else island.set(above(SPOT), 'water')
      game.tick()
      expect(island.nameAt(SPOT)).toBe(result)
      told()
      mine()
      expect(told(), result).toEqual([])
    }
  })

  test('sand that falls keeps its origin, across a restart in mid-air', async () => {
    const { game, island, use } = await scene()
    island.fill(at(20, 96, 22), at(20, 96, 22), 'stone')
    use('sand')
    island.set(above(SPOT), 'sand')
    island.fill(at(20, 98, 22), FLOOR, 'air')
    game.tickUntil(() => island.entities('falling_block').length === 2)
    const again = await game.restart()
    const { island: after } = await again.join('Ola')
    again.tick(30)
    const heap = [at(20, 97, 22), at(20, 98, 22)].map((pos) => `${after.nameAt(pos)} ${after.world.originAt(pos)}`)
    expect(heap).toEqual(['sand placed', 'sand undefined'])
  })

  test('crops count once ripe, stalks above the planted one, and a planted tree’s logs', async () => {
    const { game, ola, island, deeds, told, mine, use } = await scene()
    island.set(FLOOR, 'farmland')
    use('wheat_seeds')
    mine()
    use('wheat_seeds')
    while (island.blockAt(SPOT).number('age') < 7) use('bone_meal', SPOT)
    mine()
    expect(told()).toEqual(['place wheat_seeds 1', 'place wheat_seeds 1', 'harvest wheat 1'])

    island.set(FLOOR, 'sand')
    use('cactus')
    island.fill(above(SPOT), at(20, 102, 22), 'cactus')
    mine()
    expect(told()).toEqual(['place cactus 1', 'harvest cactus 1', 'harvest cactus 1'])
    expect([deeds.at(-1).loot, island.items().cactus]).toEqual([[stackOf('cactus')], 3])

    island.set(FLOOR, 'dirt')
    island.set(SPOT, 'sweet_berry_bush[age=3]')
    use(null, SPOT)
    mine()
    expect(told()).toEqual(['harvest sweet_berry_bush 1'])

    use('oak_sapling')
    const { world } = island
    const site = { game: ola.player.game, world, pos: SPOT, state: world.blockAt(SPOT) }
    world.edit(NATURE, (edit) => growTree({ ...site, edit }))
    game.tick()
    mine()
    expect(told()).toEqual(['place oak_sapling 1', 'mine oak_log 1'])
  })

  test.each([
    ['cobblestone', [at(20, 100, 23), 'water'], [at(20, 100, 22), 'lava[level=2]']],
    ['stone', [SPOT, 'water'], [above(SPOT), 'lava']],
    ['basalt', [FLOOR, 'soul_soil'], [at(20, 100, 23), 'blue_ice'], [SPOT, 'lava']],
  ])('the generator chooses what stands for %s, and that counts as generated', async (kind, ...blocks) => {
    const { game, island, deeds, mine } = await scene()
    const generator = (made) => stateOf(made === kind ? 'iron_ore' : made)
    game.parts.skyblock.loaded.of(island.world).adjust({ generator })
    for (const [pos, block] of blocks) island.set(pos, block)
    game.tickUntil(() => island.nameAt(SPOT) === 'iron_ore', 40)
    mine()
    expect(deeds).toMatchObject([{ deed: 'mine', what: 'iron_ore', generated: true }])
  })

  test('a visitor and a creative player do no deeds', async () => {
    const { game, ola, island, told, mine, use } = await scene()
    const kuba = await game.visitor('Kuba', ola)
    island.set(SPOT, 'dirt')
    expect(kuba.dig(SPOT, 30)).toBeUndefined()
    ola.player.setGameMode('creative')
    mine()
    use('stone')
    expect([told(), island.world.originAt(SPOT)]).toEqual([[], 'placed'])
  })
})

test('crafting and smelting tell the true count, whatever the click', async () => {
  const { game, ola, island, deeds, told, use } = await scene()
  for (const [click, count] of [
    [0, 4],
    [{ type: 'shift', slot: 0 }, 12],
    [{ type: 'swap', slot: 0, with: 5 }, 4],
    [{ type: 'throw', slot: 0, all: true }, 12],
  ]) {
    ola.player.inventory.set(42, stackOf('oak_log', 3))
    ola.click(click)
    ola.closeWindow()
    expect([told(), deeds.at(-1).recipeId]).toEqual([[`craft oak_planks ${count}`], 'oak_planks'])
  }
  island.set(SPOT, 'stonecutter')
  use(null, SPOT)
  put(ola, 0, 'cut_sandstone', 5)
  ola.act({ kind: 'windowButton', button: 0 })
  ola.click({ type: 'shift', slot: 1 })
  expect(told()).toEqual(['craft cut_sandstone_slab 10'])

  island.set(SPOT, 'furnace', { items: [null, null, stackOf('iron_ingot', 7)] })
  game.tick()
  use(null, SPOT)
  ola.click({ type: 'pick', slot: 2, button: 'right' })
  ola.click({ type: 'shift', slot: 2 })
  expect(told()).toEqual(['smelt iron_ingot 4', 'smelt iron_ingot 3'])
})

test('kills, shearing, breeding and catches are told', async () => {
  const { game, ola, island, deeds, told } = await scene()
  const near = at(20.5, 100, 22.5)
  const weak = (type) => Object.assign(spawn(ola, type, near), { health: 0.1 })
  ola.attack(weak('cow'))
  expect(told()).toEqual(['kill cow 1'])
  expect(deeds[0].loot).toContainEqual(expect.objectContaining({ item: 'beef' }))

  ola.hold('bow')
  ola.give('arrow')
  ola.useItem(at(20.5, 100.5, 22.5))
  game.tick(22)
  weak('pig')
  ola.act({ kind: 'releaseItem' })
  game.tick(3)
  weak('chicken').hurtByNature(island.world, 'cactus', 1)
  expect(told()).toEqual(['kill pig 1'])

  const flock = [spawn(ola, 'sheep', near), spawn(ola, 'sheep', near)]
  ola.hold('shears')
  ola.useEntity(flock[0])
  ola.hold('wheat', 2)
  for (const sheep of flock) ola.useEntity(sheep)
  game.tickUntil(() => island.entities('sheep').length === 3, 300)
  expect(told()).toEqual(['shear sheep 1', 'breed sheep 1'])

  ola.hold('fishing_rod')
  ola.useItem(at(10, 105, 20))
  const [bobber] = island.entities('fishing_bobber')
  bobber.bite.window = 20
  ola.useItem()
  const [{ item, count }] = deeds.at(-1).loot
  expect(told()).toEqual([`fish ${item} ${count}`])
})

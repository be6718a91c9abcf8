import { beforeAll, describe, expect, test } from 'vitest'
import { itemType } from '../../../data/index.ts'
import { COMPOST } from '../../../survival/farming/compost.ts'
import { spillItems } from '../../../survival/entities/drops.ts'
import { at, NATURE } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { call, field, heightAt, mean, moved, PLANT, SOIL, stack } from './field.ts'

const WATER = { potion_contents: { potion: 'water' } }
const AROUND = [moved(SOIL, -9, -1, -9), moved(SOIL, 9, 6, 9)]
const NEAR = [moved(SOIL, -1, 0, -1), moved(SOIL, 1, 3, 1)]

async function withVisitor() {
  const scene = await field()
  const kuba = await scene.game.visitor('Kuba', scene.ola)
  return { ...scene, kuba }
}

function clear({ island }, [from, to] = NEAR) {
  island.fill(from, to, 'air')
  island.world.edit(NATURE, (edit) => island.entities('item').forEach((item) => edit.despawn(item)))
}

describe('a click that the owner may make and a visitor may not', () => {
  let scene
  beforeAll(async () => (scene = await withVisitor()))

  // The held item; the blocks from the soil up, of which the last is clicked; what that becomes; what is held then; drops.
  test.each([
    ['wooden_hoe', 'grass_block', 'farmland', 'worn'],
    ['iron_hoe', 'dirt_path', 'farmland', 'worn'],
    ['iron_hoe', 'coarse_dirt', 'dirt', 'worn'],
    ['iron_hoe', 'rooted_dirt', 'dirt', 'worn', ['hanging_roots']],
    ['stone_shovel', 'mycelium', 'dirt_path', 'worn'],
    ['stone_shovel', 'campfire', 'lit=false', 'worn'],
    ['stone_axe', 'oak_log[axis=x]', 'stripped_oak_log[axis=x]', 'worn'],
    ['stone_axe', 'bamboo_block', 'stripped_bamboo_block', 'worn'],
    ['stone_axe', 'exposed_copper', 'copper_block', 'worn'],
    ['stone_axe', 'oxidized_cut_copper_slab[type=top]', 'weathered_cut_copper_slab[type=top', 'worn'],
    ['stone_axe', 'waxed_exposed_copper', 'exposed_copper', 'worn'],
    ['honeycomb', 'copper_block', 'waxed_copper_block', 'gone'],
    ['shears', 'pumpkin', 'carved_pumpkin[facing=north]', 'worn', ['pumpkin_seeds']],
    ['shears', 'stone twisting_vines', 'age=25', 'worn'],
    ['potion', 'dirt', 'mud', 'glass_bottle'],
    ['stick', 'dirt sweet_berry_bush[age=3]', 'age=1', 'stick', ['sweet_berries']],
    ['cake', 'composter[level=3]', 'level=4', 'gone'],
    ['stick', 'composter[level=8]', 'level=0', 'stick', ['bone_meal']],
    ['bone_meal', 'farmland wheat[age=5]', 'age=7', 'gone'],
    ['bone_meal', 'farmland torchflower_crop[age=1]', 'torchflower', 'gone'],
    ['bone_meal', 'farmland pitcher_crop[age=2]', 'age=3', 'gone'],
    ['bone_meal', 'farmland pumpkin_stem[age=5]', 'age=7', 'gone'],
    ['bone_meal', 'dirt sweet_berry_bush[age=2]', 'age=3', 'gone'],
    ['bone_meal', 'dirt bamboo_sapling', 'bamboo[', 'gone'],
    ['bone_meal', 'stone twisting_vines', 'twisting_vines_plant', 'gone'],
    ['bone_meal', 'dirt fern', 'large_fern', 'gone'],
    ['bone_meal', 'sand short_dry_grass', 'tall_dry_grass', 'gone'],
    ['bone_meal', 'dirt pink_petals', 'flower_amount=2', 'gone'],
    ['bone_meal', 'dirt wildflowers[flower_amount=4]', 'flower_amount=4', 'gone', ['wildflowers']],
    ['bone_meal', 'dirt big_dripleaf', 'big_dripleaf_stem', 'gone'],
  ])('%s on %s', (item, blocks, becomes, held, drops = []) => {
    const { game, island, ola, kuba } = scene
    const target = moved(SOIL, 0, blocks.split(' ').length - 1)
    clear(scene, [SOIL, moved(SOIL, 0, 30)])
    stack(island, SOIL, ...blocks.split(' '))
    const before = island.blockAt(target)
    for (const who of [ola, kuba]) who.hold(item, 1, item === 'potion' ? WATER : undefined)
    const unused = kuba.held

    game.tick(20)
    kuba.messages.length = 0
    kuba.useOn(target, 'north')
    expect([island.blockAt(target), kuba.held, island.items()]).toEqual([before, unused, {}])
    expect(kuba.messages).toEqual([expect.stringContaining('You cannot')])

    ola.useOn(target, 'north')
    expect(String(island.blockAt(target))).toMatch(new RegExp(`(^|[[,])${becomes.replace(/[[\]]/g, '\\$&')}`))
    expect(ola.held?.components?.damage === 1 ? 'worn' : (ola.held?.item ?? 'gone')).toBe(held)
    expect(Object.keys(island.items())).toEqual(drops)
  })

  test.each([
    ['iron_hoe', 'dirt glass', 0, 'north'],
    ['iron_hoe', 'dirt', 0, 'down'],
    ['iron_shovel', 'dirt torch', 0, 'north'],
    ['iron_axe', 'stripped_oak_log', 0, 'up'],
    ['iron_axe', 'copper_block', 0, 'up'],
    ['honeycomb', 'waxed_copper_block', 0, 'up'],
    ['potion', 'dirt', 0, 'up'],
    ['bone_meal', 'farmland wheat[age=7]', 1, 'up'],
    ['bone_meal', 'soul_sand nether_wart', 1, 'up'],
    ['bone_meal', 'sand cactus', 1, 'up'],
    ['bone_meal', 'grass_block glass', 0, 'north'],
    ['bone', 'composter', 0, 'up'],
  ])('%s does nothing to %s', (item, blocks, y, face) => {
    const { island, ola } = scene
    clear(scene, [SOIL, moved(SOIL, 0, 30)])
    stack(island, SOIL, ...blocks.split(' '))
    const before = island.blockAt(moved(SOIL, 0, y))
    ola.hold(item)
    ola.useOn(moved(SOIL, 0, y), face)
    expect([island.blockAt(moved(SOIL, 0, y)), ola.held]).toEqual([before, { item, count: 1 }])
  })

  test('a bottle fills from a source, which stays', () => {
    const { island, ola, kuba } = scene
    clear(scene)
    island.set(at(20, 98, 22), 'stone')
    island.set(at(20, 99, 22), 'water')
    for (const who of [ola, kuba]) {
      who.hold('glass_bottle', 2)
      who.useItem(at(20.5, 99.8, 22.5))
    }
    expect([ola.count('glass_bottle'), ola.player.inventory.get(1)]).toEqual([
      1,
      { item: 'potion', count: 1, components: WATER },
    ])
    expect([kuba.count('glass_bottle'), kuba.count('potion'), island.nameAt(at(20, 99, 22))]).toEqual([2, 0, 'water'])
  })

  test('glow berries come by bone meal and go by hand', () => {
    const { island, ola, kuba } = scene
    clear(scene)
    island.set(moved(PLANT, 0, 1), 'stone')
    island.set(PLANT, 'cave_vines')
    ola.hold('bone_meal', 2)
    ola.useOn(PLANT)
    kuba.useOn(PLANT)
    expect(island.blockAt(PLANT).flag('berries')).toBe(true)
    ola.useOn(PLANT)
    expect([ola.count('bone_meal'), island.items()]).toEqual([1, { glow_berries: 1 }])
  })

  test('sneaking, a shovel puts out a campfire, and wax covers a whole door and a full double chest', () => {
    const { island, ola } = scene
    const [left, right] = [SOIL, moved(SOIL, 1, 0)]
    const contents = { items: [{ item: 'diamond', count: 5 }] }
    clear(scene)
    ola.sneak()
    island.set(SOIL, 'campfire')
    ola.hold('iron_shovel')
    ola.useOn(SOIL)
    expect(island.blockAt(SOIL).flag('lit')).toBe(false)

    stack(island, SOIL, 'copper_door', 'copper_door[half=upper]')
    ola.hold('honeycomb', 2)
    ola.useOn(PLANT, 'north')
    expect(island.census(...NEAR)).toEqual({ waxed_copper_door: 2 })

    clear(scene)
    island.set(left, 'copper_chest', contents)
    island.set(right, 'copper_chest[type=right]', contents)
    ola.useOn(left)
    expect(island.census(...NEAR)).toEqual({ waxed_copper_chest: 2 })
    expect([island.dataAt(left), island.dataAt(right), island.items(), ola.held]).toEqual([
      contents,
      contents,
      {},
      null,
    ])
  })
})

describe('bone meal', () => {
  let scene
  beforeAll(async () => (scene = await field()))

  function feed(pos, times = 1, face = 'up') {
    scene.ola.hold('bone_meal', 64)
    for (let i = 0; i < times; i++) scene.ola.useOn(pos, face)
    return 64 - scene.ola.count('bone_meal')
  }

  function ground(block, biome = 'plains') {
    clear(scene, [moved(AROUND[0], 0, 1), AROUND[1]])
    scene.island.fill(moved(SOIL, -2, 0, -2), moved(SOIL, 8, 0, 8), block)
    scene.game.change(scene.ola, { biome })
  }
  const growth = () => scene.island.census(moved(AROUND[0], 0, 2), AROUND[1])

  test('adds 2 to 5 stages to wheat and one to beetroot three times in four, with particles for all', () => {
    const { island, ola } = scene
    const stages = (crop) =>
      Array.from({ length: 300 }, () => {
        stack(island, SOIL, 'farmland', crop)
        call(island, ola.player, 'boneMeal', PLANT)
        return island.blockAt(PLANT).number('age')
      })
    expect(new Set(stages('wheat'))).toEqual(new Set([2, 3, 4, 5]))
    expect(mean(stages('beetroots'))).toBeCloseTo(0.75, 1)
    feed(PLANT)
    expect(ola.client.events).toContainEqual({ kind: 'blockCue', cue: 'boneMeal', pos: PLANT, data: 15 })
  })

  test.each([
    ['plains', /^(dandelion|poppy|azure_bluet|oxeye_daisy|cornflower|.*_tulip)$/],
    ['jungle', /^(dandelion|poppy)$/],
    ['swamp', /^blue_orchid$/],
    ['cherry_grove', /^pink_petals$/],
  ])('brings up grass and the flowers of the %s', (biome, flowers) => {
    ground('grass_block', biome)
    expect(feed(SOIL)).toBe(1)
    const { short_grass, tall_grass = 0, ...others } = growth()
    expect(short_grass).toBeGreaterThan(5)
    expect(tall_grass % 2).toBe(0)
    expect(Object.keys(others)).not.toEqual([])
    for (const name in others) expect(name).toMatch(flowers)
    expect(scene.island.items()).toEqual({})
  })

  test('turns stone round moss into moss, and leaves cobblestone', () => {
    const { island } = scene
    ground('stone')
    island.set(SOIL, 'moss_block')
    island.set(moved(SOIL, 1, 0), 'cobblestone')
    feed(SOIL)
    const { moss_block, cobblestone } = island.census(...AROUND)
    expect(moss_block).toBeGreaterThan(12)
    expect([moss_block <= 45, cobblestone]).toEqual([true, 1])
    expect(growth()).toHaveProperty('short_grass')
  })

  test('spreads nylium to netherrack, and grows roots on it', () => {
    ground('crimson_nylium')
    scene.island.set(SOIL, 'netherrack')
    expect(feed(SOIL, 2)).toBe(2)
    expect([scene.island.nameAt(SOIL), growth().crimson_roots > 0]).toEqual(['crimson_nylium', true])
  })

  test('copies a tall flower, and spreads a bush, lichen and hanging roots', () => {
    const { island } = scene
    ground('dirt')
    stack(island, PLANT, 'peony', 'peony[half=upper]')
    expect([feed(moved(PLANT, 0, 1), 3), island.items()]).toEqual([3, { peony: 3 }])
    ground('dirt')
    island.set(PLANT, 'bush')
    expect([feed(PLANT, 6), growth()]).toEqual([4, { bush: 5 }])
    ground('dirt')
    island.set(PLANT, 'glow_lichen[down=true]')
    expect([feed(PLANT, 6), growth()]).toEqual([4, { glow_lichen: 5 }])
    island.set(moved(PLANT, 0, 2), 'rooted_dirt')
    expect([feed(moved(PLANT, 0, 2), 2), growth().hanging_roots]).toEqual([1, 1])
  })

  test('works under water: seagrass, corals in a warm ocean, kelp and pickles', () => {
    const { island } = scene
    const pool = (floor, biome) => {
      ground(floor, biome)
      island.fill(moved(PLANT, -2, 0, -2), moved(PLANT, 8, 2, 8), 'glass')
      island.fill(moved(PLANT, -1, 0, -1), moved(PLANT, 7, 2, 7), 'water')
    }
    pool('sand')
    expect(feed(SOIL)).toBe(1)
    expect(Object.keys(growth()).filter((name) => !/^(glass|water|(tall_)?seagrass)$/.test(name))).toEqual([])
    expect(growth().seagrass).toBeGreaterThan(3)
    pool('sand', 'warm_ocean')
    feed(SOIL)
    expect(Object.keys(growth()).join()).toContain('coral')
    pool('sand')
    island.set(PLANT, 'kelp')
    expect([feed(PLANT, 4), heightAt(island, PLANT, 'kelp')]).toEqual([2, 3])
    pool('tube_coral_block')
    island.set(PLANT, 'sea_pickle')
    feed(PLANT, 4)
    expect([island.blockAt(PLANT).number('pickles'), growth().sea_pickle > 1]).toEqual([4, true])
  })
})

describe('the composter', () => {
  test('knows 115 real items', () => {
    expect([...COMPOST.keys()].filter((item) => itemType(item))).toHaveLength(115)
  })

  test('takes a first layer always, and later ones by the chance of the item', async () => {
    const { island, ola } = await field()
    const share = (level, item) => {
      const rises = Array.from({ length: 250 }, () => {
        island.set(SOIL, `composter[level=${level}]`)
        ola.hold(item)
        ola.useOn(SOIL)
        return ola.held ? NaN : island.blockAt(SOIL).number('level') - level
      })
      return mean(rises)
    }
    expect(share(0, 'wheat_seeds')).toBe(1)
    expect(Math.abs(share(1, 'wheat_seeds') - 0.3)).toBeLessThan(0.09)
    expect(Math.abs(share(1, 'wheat') - 0.65)).toBeLessThan(0.09)
  })

  test('takes seven layers, and a second later gives one bone meal, across a restart too', async () => {
    const { game, island, ola } = await field()
    island.set(SOIL, 'composter')
    ola.hold('pumpkin_pie', 10)
    for (let i = 0; i < 9; i++) ola.useOn(SOIL)
    expect([ola.count('pumpkin_pie'), island.blockAt(SOIL).number('level')]).toEqual([3, 7])
    const again = await game.restart()
    const back = await again.join('Ola')
    again.tick(20)
    back.useOn(SOIL)
    expect([back.count('pumpkin_pie'), back.island.items()]).toEqual([3, { bone_meal: 1 }])
    expect(back.island.blockAt(SOIL).number('level')).toBe(0)
  })
})

describe('bodies among plants', () => {
  const ON_FIELD = at(20.5, 100.9375, 23.5)

  function drop(who, height) {
    who.standAt(moved(ON_FIELD, 0, height))
    who.move(moved(ON_FIELD, 0, height / 2), false)
    who.move(ON_FIELD)
  }

  test('V jumps on wheat 50 times and drops onto it from five blocks: farmland and crop survive', async () => {
    const { game, island, ola, kuba } = await withVisitor()
    stack(island, SOIL, 'farmland[moisture=7]', 'wheat[age=7]')
    for (let i = 0; i < 50; i++) drop(kuba, 1.25)
    drop(kuba, 5)
    expect([island.nameAt(SOIL), island.nameAt(PLANT), island.items()]).toEqual(['farmland', 'wheat', {}])

    drop(ola, 0.4)
    const again = await game.restart()
    const back = await again.join('Ola')
    expect([back.island.nameAt(SOIL), back.island.nameAt(PLANT)]).toEqual(['farmland', 'wheat'])
    drop(back, 2)
    expect([back.island.nameAt(SOIL), back.island.nameAt(PLANT), back.island.items().wheat]).toEqual(['dirt', 'air', 1])
    expect(back.position.y).toBe(101)
    await expectConserved(again)
  })

  test('a falling mob tramples, unless it is small or a visitor has just struck it', async () => {
    const { game, island, ola, kuba } = await withVisitor()
    // So that no zombie goes after him.
    kuba.player.setGameMode('creative')
    const tramples = (grown, striker) => {
      const { world } = island
      const rules = ola.player.game
      island.set(SOIL, 'farmland[moisture=7]')
      let mob
      do mob = rules.mobs.create(rules, world, 'zombie', moved(ON_FIELD, 0, 2), 'command')
      while (mob.height > 1 !== grown)
      world.edit(NATURE, (edit) => edit.spawn(mob))
      if (striker) mob.hurt(world, { type: 'generic', amount: 1, cause: striker.player.cause })
      game.tick(20)
      world.edit(NATURE, (edit) => edit.despawn(mob))
      return island.nameAt(SOIL) === 'dirt'
    }
    expect([tramples(true), tramples(false)]).toEqual([true, false])
    expect([tramples(true, kuba), tramples(true, ola)]).toEqual([false, true])
  })

  test('a bush pricks only those who move in it, and a cactus whoever touches it', async () => {
    const { game, island, ola } = await field()
    const lastHarm = () => ola.player.body.lastBlow?.damage.type
    stack(island, SOIL, 'dirt', 'sweet_berry_bush[age=1]')
    ola.act({ kind: 'loaded' })
    ola.standAt(at(20.5, 101, 23.5))
    game.tick(5)
    expect(lastHarm()).toBeUndefined()
    ola.move(at(20.6, 101, 23.5))
    expect(lastHarm()).toBe('sweet_berry_bush')
    stack(island, SOIL, 'sand', 'cactus')
    ola.standAt(at(20.5, 101.9375, 23.5))
    game.tick(15)
    expect(lastHarm()).toBe('cactus')
  })

  test('a cactus destroys the items that land on it, and not those beside it', async () => {
    const { game, island, ola } = await field()
    stack(island, SOIL, 'sand', 'cactus')
    island.world.edit(NATURE, (edit) => {
      spillItems(ola.player.game, edit, moved(PLANT, 0, 1), [{ item: 'dirt', count: 5 }], false)
      spillItems(ola.player.game, edit, moved(PLANT, 1, 1), [{ item: 'stone', count: 5 }], false)
    })
    game.tick(40)
    expect(island.items()).toEqual({ stone: 5 })
  })
})

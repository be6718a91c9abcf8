import { expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { game } from '../strict/facts/game.ts'
import { brief, carried, droppedItems } from './seen.ts'
import { workshop } from './workshop.ts'

const SPOT = at(0, 65, 0)
const GROUND = at(0, 64, 0)
const ring = (outer, middle) => [...Array(4).fill(outer), middle, ...Array(4).fill(outer)]

test('a book is written, signed, read and copied, but a copy of a copy is not', async () => {
  const shop = await workshop()
  const { c } = shop
  const pages = ['Dzień 1\nSame wióry.', '{"text":"not JSON"}']
  await shop.craft('book', 'ink_sac', 'feather')
  await shop.hold('writable_book')
  await c.editBook(pages)
  expect(c.heldItem.components.writable_book_content.pages.map(({ content }) => content)).toEqual(pages)
  await c.editBook(pages, { title: 'Dziennik' })
  await c.useItem()
  expect(c.openedBook).toEqual({ title: 'Dziennik', author: 'Ola', generation: 0, pages })

  const content = `{title:Dziennik,author:Ola,resolved:true,pages:["Dzień 1\\nSame wióry.",'${pages[1]}']}`
  await shop.give(`written_book[written_book_content=${content}]`)
  expect(carried(c)).toEqual(['2 written_book'])

  for (const generation of [1, 2]) {
    await shop.open('crafting_table')
    await shop.lay(['written_book', 'writable_book'])
    // The copy goes to the first slot of the main inventory, where the next round finds it first.
    await c.click(0)
    await c.click(10)
    expect([c.window.get(1).name, c.window.get(2)]).toEqual(['written_book', null])
    await shop.hold('written_book')
    await c.useItem()
    expect(c.openedBook).toEqual({ title: 'Dziennik', author: 'Ola', generation, pages })
    await shop.hold('written_book')
  }
  expect(await shop.craft('written_book', 'writable_book')).toBeNull()
})

test('an empty map becomes a picture of the island, which is cloned, extended and saved', async () => {
  const shop = await workshop()
  const { c, server } = shop
  /** A base colour is 4 pixel values. Block 0, 0 is 64 blocks from the top left corner at every scale. */
  const colourAt = ({ pixels, scale }, x, z) => pixels[((z + 64) >> scale) * 128 + ((x + 64) >> scale)] >> 2
  const [VOID, GRASS, PLANT, WOOD, GOLD] = [0, 1, 7, 13, 30]
  server.worldOf(c).set(at(20, 64, -10), 'gold_block')
  await shop.craft(...ring('paper', 'compass'))
  await shop.hold('map')
  await c.useItem()
  await server.run(25)
  const near = c.maps.get(c.heldItem.components.map_id)
  const places = [
    [3, 0],
    [0, -1],
    [2, 2],
    [20, -10],
    [4, 0],
    [3, 3],
  ]
  expect(places.map(([x, z]) => colourAt(near, x, z))).toEqual([GRASS, PLANT, WOOD, GOLD, VOID, VOID])
  // The island is 7 x 7 without its corners.
  expect(near.pixels.filter(Boolean)).toHaveLength(45 + 1)
  expect(near).toMatchObject({ scale: 0, markers: [{ type: 'player', x: 1, y: 5 }] })

  expect(await shop.craft('filled_map', 'map')).toMatchObject({ count: 2, components: { map_id: near.id } })
  await shop.open('crafting_table')
  await shop.lay(ring('paper', 'filled_map'))
  await c.click(0, { mode: 'swap', button: 8 })
  await c.closeWindow()
  await c.selectSlot(8)
  await server.run(25)
  const far = c.maps.get(c.heldItem.components.map_id)
  expect([far.scale, colourAt(far, 20, -10), colourAt(far, 0, -1), colourAt(far, 4, 0)]).toEqual([1, GOLD, PLANT, VOID])

  await c.selectSlot(7)
  const again = await shop.restart()
  await shop.server.run(5)
  for (const { id, scale, pixels } of [near, far]) expect(again.maps.get(id)).toMatchObject({ scale, pixels })
})

test('equal items stack, whether crafted, given, made by a pack or taken from the creative inventory', async () => {
  const fireworks = { flight_duration: 3, explosions: [] }
  const result = {
    id: 'minecraft:firework_rocket',
    components: { 'minecraft:fireworks': fireworks, 'minecraft:repair_cost': 0 },
  }
  const shop = await workshop({
    files: {
      'datapacks/p/pack.mcmeta': { pack: { description: '', min_format: 101, max_format: 101 } },
      'datapacks/p/data/p/recipe/rocket.json': { type: 'crafting_shapeless', ingredients: ['dirt'], result },
    },
  })
  const { c, server } = shop
  await shop.craft('paper', 'gunpowder', 'gunpowder', 'gunpowder')
  await shop.give('firework_rocket[minecraft:fireworks={explosions:[],flight_duration:3b},lore=[]] 10')
  await shop.craft('dirt')
  expect(carried(c)).toEqual(['14 firework_rocket'])

  await server.console('gamemode creative Ola')
  const components = [{ type: 'fireworks', data: Buffer.of(3, 0) }]
  const counts = { addedComponentCount: 1, removedComponentCount: 0, removeComponents: [] }
  const item = { itemCount: 20, itemId: game().itemsByName.firework_rocket.id, components, ...counts }
  c.send('set_creative_slot', { slot: 9, item })
  c.inventory[9] = { ...c.inventory[shop.slotOf('firework_rocket')], count: 20 }
  await c.sync()
  await server.console('gamemode survival Ola')
  await c.click(9, { mode: 'shift' })
  expect(carried(c)).toEqual(['34 firework_rocket'])

  const pairs = [
    [['paper', 'gunpowder'], 'firework_rocket[fireworks={flight_duration:1}]', '4 firework_rocket'],
    [
      ['gunpowder', 'red_dye'],
      'firework_star[firework_explosion={has_trail:0b,colors:[I;11743532],shape:small_ball}]',
      '2 firework_star',
    ],
    [
      ring('arrow', 'lingering_potion[potion_contents={potion:luck}]'),
      'tipped_arrow[potion_contents="minecraft:luck"]',
      '9 tipped_arrow',
    ],
    [
      [null, 'heart_pottery_sherd', null, 'brick', null, 'brick', null, 'brick'],
      'decorated_pot[pot_decorations=["minecraft:heart_pottery_sherd"]]',
      '2 decorated_pot',
    ],
  ]
  for (const [grid, given, together] of pairs) {
    await shop.emptyPockets()
    await shop.craft(...grid)
    await shop.give(given)
    expect(carried(c)).toEqual([together])
  }
})

test('placed banners and pots are drawn, and a dyed shulker box keeps its contents', async () => {
  const shop = await workshop()
  const { c, server } = shop
  const place = async (name, on) => (await shop.hold(name), c.useOn(on))
  await shop.give('red_banner[banner_patterns=[{pattern:"minecraft:rhombus",color:cyan}]]')
  await place('red_banner', at(-1, 64, 1))
  await shop.craft(null, 'heart_pottery_sherd', null, 'brick', null, 'brick', null, 'skull_pottery_sherd')
  await place('decorated_pot', at(1, 64, 1))
  const drawn = (client) => [client.blockEntityAt(-1, 65, 1), client.blockEntityAt(1, 65, 1)]
  const expected = [
    { type: 'banner', data: { patterns: [{ pattern: 'rhombus', color: 'cyan' }] } },
    { type: 'decorated_pot', data: { sherds: ['heart_pottery_sherd', 'brick', 'brick', 'skull_pottery_sherd'] } },
  ]
  expect(drawn(c)).toEqual(expected)

  await shop.give('shulker_box')
  await place('shulker_box', GROUND)
  await c.useOn(SPOT)
  await shop.put(4, 'bow[damage=5]')
  await c.closeWindow()
  await c.dig(SPOT)
  await c.walkTo([0.5, 65, 0.5])
  await server.run(30)
  await c.walkTo([0.5, 65, 2.5])
  expect(droppedItems(c)).toEqual([])
  const { contents } = (await shop.craft('shulker_box', 'blue_dye')).components.container
  expect(contents.map((stack) => stack?.itemId)).toEqual([...Array(4), game().itemsByName.bow.id])
  await place('blue_shulker_box', GROUND)

  const again = await shop.restart()
  expect(drawn(again)).toEqual(expected)
  await again.useOn(SPOT)
  expect([again.blockAt(SPOT).name, again.window.type]).toEqual(['blue_shulker_box', 'shulker_box'])
  expect(again.window.get(4)).toMatchObject({ name: 'bow', components: { damage: 5 } })
})

test('a chest full of the longest books opens, and one taken from it is whole', async () => {
  const shop = await workshop()
  const { c, server } = shop
  const pages = Array.from({ length: 100 }, (_, page) => `${page}`.padEnd(1024, 'x'))
  const kuba = await server.visitor('Kuba', c)
  await shop.give('writable_book')
  await c.editBook(pages, { title: 'Tom' })
  const book = server.playerOf(c).inventory.held('mainhand')
  const volume = (n) => ({
    ...book,
    components: { written_book_content: { ...book.components.written_book_content, title: `Tom ${n}` } },
  })
  server.worldOf(c).set(SPOT, 'chest', { items: Array.from({ length: 27 }, (_, n) => volume(n)) })
  await server.sync()

  await c.useOn(SPOT)
  const titles = c.window.slots.slice(0, 27).map(({ components }) => components.written_book_content.rawTitle)
  expect(titles).toEqual(Array.from({ length: 27 }, (_, n) => `Tom ${n}`))
  await c.click(26)
  await c.click(54)
  await c.closeWindow()
  await c.useItem()
  expect(c.openedBook).toEqual({ title: 'Tom 26', author: 'Ola', generation: 0, pages })
  await c.drop()
  await server.sync()
  expect([droppedItems(kuba), brief(c.heldItem)]).toEqual([['1 written_book'], null])
})

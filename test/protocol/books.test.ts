import { expect, test } from 'vitest'
import { decodeCreativeStack, Echoes } from '../../protocol/items/creative.ts'
import { encodeSeen, lightened } from '../../protocol/items/stacks.ts'
import { fakeGame } from './fake-game.ts'
import { checkComponents, creativeBytes, EVERY_COMPONENT } from './stacks.ts'

const PAGES = Array(100).fill('語'.repeat(1024))
const signed = (title, pages = PAGES) => ({
  item: 'written_book',
  count: 1,
  components: { written_book_content: { title, author: 'Ola', pages } },
})
const draft = { item: 'writable_book', count: 1, components: { writable_book_content: { pages: PAGES } } }
const pagesIn = (stack) => stack.components.written_book_content.pages.length
const inventory = (stacks) => Object.assign(Array(46).fill(null), stacks)

test('the longest book can be written, signed and read', async () => {
  const { c, client, intents } = await (await fakeGame()).join()
  await c.editBook(PAGES, { title: 'Long' })
  await c.editBook(['short'], { slot: 40 })
  await c.editBook(['nowhere'], { slot: 9 })
  expect(intents.map(({ pages, ...rest }) => ({ ...rest, length: pages.join('').length }))).toEqual([
    { kind: 'editBook', slot: 0, title: 'Long', length: 102_400 },
    { kind: 'editBook', slot: 40, length: 5 },
  ])
  expect([draft, signed('Long')].map(({ components }) => checkComponents(components))).toEqual([undefined, undefined])
  client.showSlots(inventory({ 45: signed('Long') }), null)
  client.openBook('offhand')
  await c.sync()
  expect([c.openedBook.title, c.openedBook.pages.join('').length]).toEqual(['Long', 102_400])
  await c.close()
})

test.each([
  ['too many pages', Array(101).fill(''), undefined],
  ['too long a page', ['x'.repeat(1025)], undefined],
  ['too long a title', [], 'x'.repeat(33)],
])('%s ends the connection', async (_, pages, title) => {
  const { c, intents } = await (await fakeGame()).join()
  c.send('edit_book', { hand: 0, pages, title })
  expect(await c.waitForDisconnect()).toMatch(/between 0 and|longer than/)
  expect(intents).toEqual([])
})

test('an inventory and a chest full of such books fit, and those in the hands are whole', async () => {
  const { c, client } = await (await fakeGame({ compressionThreshold: -1 })).join()
  const book = signed('Long')
  const whole = () => c.activeWindow.slots.flatMap((stack, slot) => (pagesIn(stack) > 0 ? [slot] : []))
  client.showSlots(Array(46).fill(book), book, true)
  await c.sync()
  expect(whole()).toEqual([36, 45])
  await c.selectSlot(5)
  expect(whole()).toEqual([41, 45])
  expect(c.inventory[9].components.written_book_content.rawTitle).toBe('Long')
  client.openWindow('generic_9x6', 'Library')
  client.showSlots(Array(90).fill(book), book)
  await c.sync()
  expect(whole()).toEqual([81, 86])
  await c.close()
})

test('a shulker box of them shows without its contents, and keeps them when a creative client moves it', () => {
  const { item: id, components } = signed('Long')
  const container = Array.from({ length: 27 }, (_, slot) => ({ slot, item: { id, components } }))
  const boxes = [1, 2].map((n) => ({
    item: 'shulker_box',
    count: 1,
    components: { container: container.slice(n), custom_name: 'Box' },
  }))
  expect(checkComponents(boxes[0].components)).toContain("container: a stack's components may take at most")
  expect(encodeSeen(boxes[0]).length).toBeLessThan(100)
  const echoes = new Echoes()
  for (const box of boxes) echoes.remember(box, lightened(box))
  const { stack: echo } = decodeCreativeStack(creativeBytes(lightened(boxes[0])))
  expect(echo.components.custom_name).toBe('Box')
  expect(echoes.restore(echo).components === boxes[0].components).toBe(true)
  expect(new Echoes().restore(echo)).toBeUndefined()
})

test('a draft that is shown without its pages cannot be opened', () => {
  expect(Object.keys(lightened(draft).components)).toEqual(['!writable_book_content', 'custom_data'])
})

test('a client can click on what recipes make', async () => {
  const { c, client, intents } = await (await fakeGame()).join()
  const made = `dyed_color banner_patterns base_color fireworks firework_explosion potion_contents trim pot_decorations
    suspicious_stew_effects written_book_content writable_book_content map_id map_post_processing container
    bundle_contents`.split(/\s+/)
  const components = Object.fromEntries(made.map((name) => [name, EVERY_COMPONENT[name]]))
  client.showSlots(inventory({ 9: { item: 'stone', count: 1, components } }), null)
  await c.sync()
  await c.click(9)
  expect(intents).toEqual([{ kind: 'click', click: { type: 'pick', slot: 9, button: 'left' } }])
  expect([c.cursor, Object.keys(c.inventory[9].components)]).toEqual([null, made])
  await c.close()
})

import { expect, test } from 'vitest'
import { testGame } from '../../support/game.ts'

const edit = (pages, title = undefined, slot = 0) => ({ kind: 'editBook', slot, pages, title })
const draftOf = (...pages) => ({ writable_book_content: { pages } })

async function writer(options) {
  const game = await testGame()
  const ola = await game.owner('Ola', options)
  ola.hold('writable_book')
  return { game, ola }
}

test('a book is written, signed and read, with a restart between', async () => {
  const { game, ola } = await writer()
  ola.hold('writable_book', 1, { custom_name: 'Notes' })
  ola.act(edit(['Zażółć\ngęślą jaźń', '']))
  const second = await game.restart()
  const again = await second.join('Ola')
  expect(again.held.components).toEqual({ custom_name: 'Notes', ...draftOf('Zażółć\ngęślą jaźń', '') })
  again.useItem()
  expect(again.client.booksOpened).toEqual([])

  again.act(edit(['{"text":"a","color":"red"}'], 'Dziennik'))
  const reader = await (await second.restart()).join('Ola')
  const pages = ['{"text":"a","color":"red"}']
  const content = { title: 'Dziennik', author: 'Ola', pages, resolved: true }
  const components = { custom_name: 'Notes', written_book_content: content }
  expect(reader.held).toEqual({ item: 'written_book', count: 1, components })
  reader.act({ kind: 'swapHands' })
  reader.useItem(undefined, 'offhand')
  expect(reader.client.booksOpened).toEqual(['offhand'])
})

test('formatting codes and control characters are taken out', async () => {
  const { ola } = await writer()
  ola.act(edit(['§ka\u0000\t\r\nb\u007f\u0085\ud800 🌴'], ' §4T\nop\u001b '))
  const { title, pages } = ola.held.components.written_book_content
  expect([title, pages]).toEqual(['4Top', ['ka\nb 🌴']])
})

test('only a book and quill in the hotbar or off hand can be edited', async () => {
  const { ola } = await writer()
  const { inventory } = ola.player
  for (const slot of [9, 39, 40]) inventory.set(slot, { item: 'writable_book', count: 1 })
  inventory.set(1, { item: 'book', count: 3 })
  ola.act(edit(['first'], 'Signed'))
  const before = inventory.save()
  for (const slot of [0, 1, 2, 9, 39, -1, 99]) ola.act(edit(['forged'], 'Forged', slot))
  expect(inventory.save()).toEqual(before)
  ola.act(edit(['left'], undefined, 40))
  expect(inventory.held('offhand').components).toEqual(draftOf('left'))
})

test.each([
  ['en_us', /more text than a book/, /A title needs/],
  ['pl_pl', /nie zmieści się w książce/, /Tytuł musi/],
])('what is too long is refused, and the text is kept (%s)', async (locale, tooLong, badTitle) => {
  const { game, ola } = await writer({ locale })
  const fullest = Array(100).fill('i'.repeat(1024))
  ola.act(edit(fullest))
  for (const pages of [Array(101).fill(''), ['i'.repeat(1025)], Array(100).fill('語'.repeat(1024))]) {
    ola.act(edit(pages, 'Title'))
    game.tick(20)
    expect([ola.held.components, ola.messages.pop()]).toEqual([draftOf(...fullest), expect.stringMatching(tooLong)])
  }
  for (const title of ['§ ', 'x'.repeat(33)]) {
    ola.act(edit([`under ${title.length}`], title))
    game.tick(20)
    expect(ola.held).toEqual({ item: 'writable_book', count: 1, components: draftOf(`under ${title.length}`) })
    expect(ola.messages.pop()).toMatch(badTitle)
  }
})

test('a visitor writes and reads their own book', async () => {
  const { game, ola } = await writer()
  const kuba = await game.visitor('Kuba', ola)
  kuba.hold('writable_book')
  kuba.act(edit(['Nice island'], 'Review'))
  kuba.useItem()
  expect(kuba.held.components.written_book_content.author).toBe('Kuba')
  expect([kuba.client.booksOpened, kuba.messages, ola.held.components]).toEqual([['mainhand'], [], undefined])
})

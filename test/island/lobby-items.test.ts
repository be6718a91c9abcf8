import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at, Random } from '../../world/index.ts'
import { parseCommand } from '../strict/command-tree.ts'
import { testGame } from '../support/game.ts'
import { plainText } from '../support/recording-client.ts'
import { socketGame } from '../support/socket-game.ts'

const [GUIDE, MENU, STAR] = [6, 7, 8]
const LENT = ['written_book', 'compass', 'nether_star']
const FLOOR = at(0, 64, -1)
const PL = { locale: 'pl_pl' }

const lastThree = ({ client }) => (client.window ? client.slots.slice(-3) : client.slots.slice(42, 45))
const itemsShown = (player) => lastThree(player).map((stack) => stack?.item)
const namesShown = (player) => lastThree(player).map(({ components }) => plainText(components.custom_name))
const pagesOf = (player) => lastThree(player)[0].components.written_book_content.pages
const linksOf = (player) =>
  pagesOf(player).flatMap(({ extra }) => extra.flatMap((node) => node.click_event?.command ?? []))
const NARROW = { i: 2, '.': 2, ',': 2, ':': 2, '!': 2, l: 3, t: 4, I: 4, ' ': 4, f: 5, k: 5 }
const pixelsOf = (line) => [...line].reduce((sum, letter) => sum + (NARROW[letter] ?? 6), 0)
const saveOf = ({ player }) => player.inventory.save()

function use(player, slot) {
  player.act({ kind: 'selectSlot', slot })
  player.useItem()
}

/** Ola in the lobby, having come with those stacks, by slot. */
async function arrive(stacks = {}, options = {}) {
  const game = await testGame(options)
  const ola = await game.owner('Ola')
  for (const [slot, stack] of Object.entries(stacks)) ola.player.inventory.set(Number(slot), stack)
  await ola.command('lobby')
  return { game, ola }
}

const PARKED = { 6: { item: 'diamond', count: 5 }, 8: { item: 'oak_log', count: 9 } }

describe('the three slots', () => {
  test('are parked in the lobby, saved where they were, and put back on leaving', async () => {
    const { game, ola } = await arrive(PARKED)
    expect([itemsShown(ola), namesShown(ola)]).toEqual([LENT, ['Guide', 'Quick Menu', 'My Island']])
    await ola.command('island')
    expect(lastThree(ola)).toEqual([PARKED[6], null, PARKED[8]])
    await ola.command('lobby')
    const again = await game.restart()
    const { inventory, loose } = await again.storage.player(ola.client.profile.id)
    expect([inventory.slice(6, 9), inventory.filter(Boolean).length, loose]).toEqual([
      [PARKED[6], null, PARKED[8]],
      2,
      [],
    ])
    expect(lastThree(await again.join('Ola'))).toEqual([PARKED[6], null, PARKED[8]])
  })

  test('follow the language, by command and by the client', async () => {
    const { ola } = await arrive()
    await ola.command('lang pl')
    expect(namesShown(ola)).toEqual(['Przewodnik', 'Szybkie Menu', 'Moja Wyspa'])
    expect(plainText(pagesOf(ola)[0])).toContain('Klasyczna Wyspa')
    await ola.command('lang auto')
    expect(namesShown(ola)[2]).toBe('My Island')
    ola.client.options.locale = 'pl_pl'
    ola.act({ kind: 'options' })
    expect(namesShown(ola)[2]).toBe('Moja Wyspa')
  })

  test.each(['adventure', 'creative'])('give way to no click or key in %s mode', async (mode) => {
    const { game, ola } = await arrive({ ...PARKED, 9: { item: 'dirt', count: 8 }, 40: { item: 'torch', count: 1 } })
    ola.player.setGameMode(mode)
    const click = (...clicks) => clicks.map((each) => ({ kind: 'click', click: each }))
    const pick = (slot, button = 'left') => ({ type: 'pick', slot, button })
    const drag = (stage, slot) => ({ type: 'drag', stage, slot, button: 'left' })
    const planks = game.data.recipes.listingsOf('oak_planks')[0].index
    for (const key of [GUIDE, MENU, STAR]) {
      ola.act({ kind: 'selectSlot', slot: key })
      const [before, slot] = [saveOf(ola), 36 + key]
      for (const intents of [
        ...['shift', 'clone', 'throw', 'collect'].map((type) => click({ type, slot, all: true })),
        ...[0, 'offhand'].map((other) => click({ type: 'swap', slot, with: other })),
        ...[1, 9, 10, 45].map((other) => click({ type: 'swap', slot: other, with: key })),
        click(pick(slot), pick(slot, 'right')),
        click(pick(9), pick(slot), pick(slot, 'right'), pick(9)),
        click(pick(9), drag('start'), drag('add', 42), drag('add', 43), drag('add', 44), drag('end'), pick(9)),
        [{ kind: 'dropHeld', all: true }, { kind: 'swapHands' }],
        [{ kind: 'placeRecipe', listing: planks, all: true }],
        [{ kind: 'editBook', slot: key, pages: ['mine'], title: 'Mine' }],
        [null, { item: 'stone', count: 1 }].map((stack) => ({ kind: 'creativeSlot', slot, stack })),
        [10, -1].map((to) => ({ kind: 'creativeSlot', slot: to, stack: ola.client.slots[slot] })),
      ]) {
        ola.act(...intents)
        expect([intents, saveOf(ola), itemsShown(ola), game.lobby.items()]).toEqual([intents, before, LENT, {}])
      }
    }
  })

  test('take no pickup, gift, shift-click or picked block', async () => {
    const full = Object.fromEntries(Array.from({ length: 36 }, (_, slot) => [slot, { item: 'dirt', count: 64 }]))
    const { game, ola } = await arrive({ ...full, ...PARKED, 7: null, 20: { item: 'stone_bricks', count: 1 } })
    await game.console('give Ola diamond 3')
    ola.click({ type: 'shift', slot: 20 })
    ola.act({ kind: 'selectSlot', slot: MENU }, { kind: 'pickBlock', pos: at(0, 64, -3) })
    expect([ola.held.item, ola.count('dirt')]).toEqual(['stone_bricks', 32 * 64])
    game.tick(20)
    ola.standAt(game.lobby.entities('item')[0].position)
    game.tick(30)
    expect([saveOf(ola).inventory.slice(6, 9), game.lobby.items()]).toEqual([
      [PARKED[6], null, PARKED[8]],
      { diamond: 3 },
    ])
  })

  test('keep elsewhere what a rule puts into the hand', async () => {
    const { ola } = await arrive(PARKED)
    ola.act({ kind: 'selectSlot', slot: GUIDE })
    ola.hold('emerald')
    expect([ola.count('emerald'), ola.count('diamond')]).toEqual([1, 5])
  })
})

describe('using them', () => {
  test('a click on a block or a player acts once, refuses nothing, and spares the off hand', async () => {
    const { game, ola } = await arrive({ 40: { item: 'experience_bottle', count: 4 } })
    const kuba = await game.join('Kuba')
    game.lobby.set(FLOOR, 'chest')
    const aims = [
      { kind: 'useOn', pos: FLOOR, face: 'up', cursor: at(0.5, 1, 0.5) },
      { kind: 'useEntity', entityId: kuba.player.body.id, at: at(0, 1, 0) },
    ]
    ola.messages.length = 0
    ola.act({ kind: 'selectSlot', slot: GUIDE })
    for (const aim of aims) {
      const inAir = { kind: 'useItem', yaw: 0, pitch: 0 }
      ola.act(...['mainhand', 'offhand'].flatMap((hand) => [aim, inAir].map((step) => ({ ...step, hand }))))
    }
    expect([ola.client.booksOpened, ola.messages, ola.count('experience_bottle')]).toEqual([
      ['mainhand', 'mainhand'],
      [],
      4,
    ])
  })

  test('the star goes home, or says that there is none', async () => {
    const { game, ola } = await arrive()
    const kuba = await game.join('Kuba', PL)
    for (const player of [ola, kuba]) use(player, STAR)
    expect(ola.client.world.id).toMatch(/^island/)
    expect(kuba.messages.at(-1)).toBe('Nie masz jeszcze wyspy! Użyj /island create aby utworzyć swoją wyspę.')
  })

  test('every button of the quick menu works', async () => {
    const { ola } = await arrive()
    for (const name of ['Visit', 'Ranking', 'Society']) {
      use(ola, MENU)
      const told = await ola.press(name)
      expect([name, ola.client.window?.title !== 'Quick Menu' || told.length > 0]).toEqual([name, true])
    }
    use(ola, MENU)
    expect(await ola.press('Language')).toEqual(['Twój język to polski.'])
    expect([ola.client.window.title, itemsShown(ola)]).toEqual(['Szybkie Menu', LENT])
    await ola.press('Język', 'right')
    expect([ola.player.chosenLanguage, ola.client.window.title]).toEqual([undefined, 'Quick Menu'])
    await ola.press('My Island')
    expect(ola.client.world.id).toMatch(/^island/)
  })

  test('settled: Island types, each of which the book creates', async () => {
    const game = await testGame()
    for (const [index, { id }] of game.types.list().entries()) {
      const reader = await game.join(`Reader${index}`)
      await reader.command(linksOf(reader)[index].slice(1))
      expect(game.recordOf(reader)).toMatchObject({ type: id, status: 'ready' })
    }
  })

  test.each(['en_us', 'pl_pl'])(
    'the pages fit in %s, even with 25 more types of the longest titles',
    async (locale) => {
      const { types } = await testGame()
      const title = { en: 'W'.repeat(48), pl: 'Żółw '.repeat(9) }
      const more = Array.from({ length: 25 }, (_, index) => ({ id: `own${index}`, title, description: title }))
      const list = () => [...types.list(), ...more]
      const game = await testGame({ surroundings: { types: { list, template: (id) => types.template(id) } } })
      const ola = await game.join('Ola', { locale })
      expect(linksOf(ola).slice(0, 28)).toEqual(list().map(({ id }) => `/island create ${id}`))
      for (const lines of pagesOf(ola).map((page) => plainText(page).split('\n'))) {
        expect(lines.length).toBeLessThanOrEqual(14)
        for (const line of lines) expect(pixelsOf(line)).toBeLessThanOrEqual(114)
      }
    },
  )

  test('a client reads the book, knows its commands, is put right after a click, and rides the star', async () => {
    const server = await socketGame()
    const c = await server.owner('Ola')
    await server.console('give Ola ender_pearl 144')
    await server.travel(c, '/lobby')
    await c.selectSlot(GUIDE)
    await c.useOn([0, 64, -1])
    expect(c.openedBook.pages[0]).toMatch(/Classic Island\s+Desert Island\s+Jungle Island/)
    await c.drop()
    await c.click(43)
    await c.sync()
    expect([c.inventory.slice(42, 45).map(({ name }) => name), c.cursor]).toEqual([LENT, null])
    await c.selectSlot(STAR)
    await server.travel(c, () => c.useOn([0, 64, -1]))
    expect(c.inventory.slice(36, 45).map(({ count }) => count)).toEqual(Array(9).fill(16))
    const links = linksOf(await server.game.join('Kuba'))
    expect(links.filter((line) => !parseCommand(c.commandTree, line.slice(1)))).toEqual([])
  })
})

test('36 full slots lose nothing to random clicks, travel, relogs and crashes', async () => {
  // Each slot's stack has its own name, and no recipe takes any of them.
  const stackFor = (slot) => ({ item: 'dirt', count: 64, components: { custom_name: `Slot ${slot}` } })
  const stacks = Object.fromEntries(Array.from({ length: 36 }, (_, slot) => [slot, stackFor(slot)]))
  const tally = (all) => {
    const totals = {}
    for (const { item, count, components } of all.filter(Boolean)) {
      const name = `${item} ${plainText(components.custom_name)}`
      totals[name] = (totals[name] ?? 0) + count
    }
    return totals
  }
  const play = async (seed) => {
    const random = new Random(seed, 'play')
    const oneOf = (...choices) => choices[random.int(0, choices.length - 1)]
    const slot = () => oneOf(random.int(0, 62), random.int(41, 45))
    const click = () => ({
      type: oneOf('pick', 'pick', 'shift', 'swap', 'throw', 'collect', 'dropCursor'),
      ...{ slot: slot(), button: oneOf('left', 'right'), with: oneOf(0, 6, 7, 8, 'offhand'), all: random.oneIn(2) },
    })
    const drag = () =>
      ['start', 'add', 'add', 'add', 'end'].map((stage) => ({ type: 'drag', stage, slot: slot(), button: 'left' }))
    let { game, ola } = await arrive(stacks, { seed })
    const onIsland = () => ola.player.world !== game.lobby.world
    const grounds = new Map()
    // What is thrown lands at the thrower's feet.
    const lookDown = () => ola.look(0, 90)
    await game.console('save-all')
    for (let step = 0; step < 200; step++) {
      lookDown()
      const roll = random.int(0, 99)
      if (roll < 55) ola.click(click())
      else if (roll < 63) drag().forEach((each) => ola.click(each))
      else if (roll < 73)
        ola.act(
          { kind: 'selectSlot', slot: random.int(5, 8) },
          oneOf({ kind: 'swapHands' }, { kind: 'dropHeld', all: true }),
        )
      else if (roll < 77 && !onIsland()) use(ola, oneOf(GUIDE, MENU, STAR))
      else if (roll < 84) ola.closeWindow()
      else if (roll < 96) await ola.command(oneOf('lobby', 'lobby', 'lobby', 'island'))
      else {
        if (roll < 98) await ola.quit()
        else game = await game.crash()
        ola = await game.join('Ola')
      }
      grounds.set(ola.player.world.id, ola.island).set('lobby', game.lobby)
      const lying = [...grounds.values()].flatMap((world) => world.entities('item').map(({ stack }) => stack))
      const { inventory, loose } = saveOf(ola)
      expect(tally([...inventory, ...loose, ...lying])).toEqual(tally(Object.values(stacks)))
      expect(itemsShown(ola).filter((item) => LENT.includes(item))).toEqual(onIsland() ? [] : LENT)
    }
  }
  await fc.assert(fc.asyncProperty(fc.nat(), play), { seed: 7, numRuns: 4, endOnFailure: true })
})

import { describe, expect, test, vi } from 'vitest'
import { decode, recordingsOf } from '../../../bench/pang-solver/recording.ts'
import { LANGUAGES, MAP_COLOURS, registryId } from '../../../data/index.ts'
import { DIFFICULTIES, PICKUPS, QUICK_RULES, scoreOf, WEAPONS } from '../../../minigames/pang/core/index.ts'
import { POINTS } from '../../../minigames/pang/core/scoring.ts'
import { Canvas } from '../../../minigames/pang/paint/canvas.ts'
import { Pen, PENS } from '../../../minigames/pang/paint/font.ts'
import { rgbOf } from '../../../minigames/pang/paint/palette.ts'
import { MENU_SOUNDS, soundOf } from '../../../minigames/pang/screens/sounds.ts'
import { hasAnswerKeys, readAnswerKey } from '../../support/answer-keys.ts'
import { fakeHost, putSave, sitAt, tour } from './screens-host.ts'

const END = 'pause down down fire'
const END_CAMPAIGN = `${END} down fire`
const digest = (pixels) => Buffer.from(pixels).toString('latin1')
const ids = (host) => host.saves.list().map(({ id }) => id)

/** Every text written while `paint` runs, with its width and the room it had. */
function textsOf(paint) {
  const { write } = Pen.prototype
  const texts = []
  const spy = vi.spyOn(Pen.prototype, 'write').mockImplementation(function (canvas, text, x, y, room, align) {
    texts.push({ text, room, width: this.widthOf(text), y })
    write.call(this, canvas, text, x, y, room, align)
  })
  paint()
  spy.mockRestore()
  return texts
}
const read = (player) =>
  textsOf(() => player.look())
    .map(({ text }) => text)
    .join(' ')

function playRecording(player, board, isDone = () => false) {
  for (const keys of decode(recordingsOf(board).expert.keys)) {
    if (isDone()) break
    player.hold(
      Object.keys(keys)
        .filter((key) => keys[key])
        .join(' '),
    )
  }
  return player
}

describe('the menus', () => {
  test.each([
    ['quick', 'difficulty'],
    ['campaign', 'boards'],
    ['challenge', 'boards'],
    ['saves', 'saves'],
    ['ranking', 'ranking'],
    ['help', 'help'],
  ])('%s opens the screen %s, and Shift goes back', (item, screen) => {
    const player = sitAt().choose(item)
    expect(player.machine.screen).toBe(screen)
    expect(player.tap('pause').machine.screen).toBe('title')
  })

  test('Shift on the title only moves to Leave, and not if it arrived held', () => {
    expect(sitAt().hold('pause', 30).tap('fire').machine.screen).toBe('difficulty')
    const player = sitAt().tap('pause pause')
    expect(player.host.leaves).toBe(0)
    expect(player.tap('fire').host.leaves).toBe(1)
  })

  test('a held direction repeats after a delay, and Space does not', () => {
    const boardAfter = (ticks) => sitAt().choose('challenge').hold('down', ticks).tap('fire').machine.run.board.number
    expect([1, 8, 9, 15].map(boardAfter)).toEqual([2, 2, 3, 6])
    expect(sitAt().hold('fire', 40).machine.screen).toBe('difficulty')
  })

  test.each([
    ['campaign', 'up', 15],
    ['campaign', 'right down', 7],
    ['challenge', 'up', 20],
    ['challenge', 'left', 16],
  ])('the %s starts, after %s, on board %i', (module, keys, number) => {
    expect(sitAt().choose(module).tap(`${keys} fire`).machine.run).toMatchObject({ module, board: { number } })
  })

  test.each(DIFFICULTIES)('a quick game for an %s has that group and those lives', (difficulty) => {
    const group = DIFFICULTIES.indexOf(difficulty)
    const { run } = sitAt()
      .choose('quick')
      .tap(`${'down '.repeat(group)}fire`).machine
    expect(run).toMatchObject({ module: 'quick', difficulty, lives: QUICK_RULES[difficulty].lives })
    expect(Math.ceil(run.board.number / 5)).toBe(group + 1)
  })

  test('Space leafs through the help and closes it', () => {
    const player = sitAt().choose('help')
    expect(read(player)).toContain('A / D')
    expect(read(player.tap('fire'))).toContain('Sticky hook')
    expect(read(player.tap('fire'))).toContain('gusts')
    expect(read(player.tap('fire'))).toContain(`each life left pays ${POINTS.life} points`)
    expect(player.tap('fire').machine.screen).toBe('title')
  })

  test('the screen follows a change of language, and the ranking of others', () => {
    const player = sitAt().choose('ranking')
    expect(read(player)).toContain('No record yet')
    player.host.entered.push({ runId: 'other', name: 'Bob', score: 700, board: 2 })
    expect(read(player.wait(20))).toContain('1. Bob 2 700')
    expect(read(player.tap('pause up up up fire fire'))).toContain('Get ready!')
    player.host.spoken = 'pl'
    expect(read(player)).toContain('Przygotuj się!')
  })
})

describe('a game', () => {
  const inCampaign = (host?) => sitAt(host).choose('campaign').tap('fire').wait(40)
  function withPoints(change = (run) => run, options = {}) {
    const host = fakeHost()
    putSave(host, options, (run) => change(Object.assign(run, { boardScore: 5 })))
    return sitAt(host).resume()
  }

  test('stands still in a pause and for a second after it, and the Space that resumed does not fire', () => {
    const player = inCampaign().hold('pause', 50)
    const { run } = player.machine
    expect(player.machine.screen).toBe('pause')
    expect(player.hold('fire', 21).machine.run).toBe(run)
    expect(player.hold('fire', 3).machine.run).toMatchObject({ phaseStep: run.phaseStep + 3, board: { shots: [] } })
    expect(player.tap('fire').machine.run.board.shots).toHaveLength(1)
  })

  test('is paused from outside only while it runs', () => {
    const paused = (player) => (player.machine.pause(), player)
    const player = paused(paused(inCampaign()))
    const { run } = player.machine
    expect(player.wait(50).machine).toMatchObject({ screen: 'pause', run })
    expect(player.tap('fire').machine.screen).toBe('hold')
    expect(read(paused(player))).toContain('Paused')
    expect(paused(sitAt()).machine.screen).toBe('title')
    expect(paused(sitAt().choose('quick').tap('fire pause down down fire')).machine.screen).toBe('result')
  })

  test('of the campaign goes on after a win, and is ranked with its sum when it is ended', () => {
    const player = playRecording(sitAt().choose('campaign').tap('fire'), 1)
    expect(read(player)).toContain('Cleared!')
    const score = scoreOf(player.machine.run)
    expect(read(player.wait(50).tap(END_CAMPAIGN))).toContain(`Your score ${score} First place`)
    expect(player.host.entered).toMatchObject([{ score, board: 2 }])
    expect(read(player.tap('up fire'))).toContain(`1. Alice 2 ${score}`)
    expect(player.tap('pause pause').machine).toMatchObject({ screen: 'title', run: undefined })
  })

  test('of the challenge is shown when it is ended, is not ranked, and can be played again', () => {
    const player = sitAt().choose('challenge').tap('fire').wait(31).tap(END)
    expect(read(player)).toContain(`${scoreOf(player.machine.run)} Only campaigns are ranked`)
    expect(player.host.entered).toEqual([])
    expect(player.tap('down fire').machine.run).toMatchObject({ module: 'challenge', phase: 'ready', boardScore: 0 })
  })

  test.each([
    ['Victory! ', 15, (run) => run.board.balls.splice(0)],
    ['Game over 1', 4, (run) => (run.lives = run.board.clock = run.boardScore = 1)],
  ])('that ends by itself shows "%s", is ranked, and outlasts a late shot', (text, board, change) => {
    const host = fakeHost()
    putSave(host, { board }, change)
    const player = sitAt(host).resume().until('result').tap('fire fire')
    expect(read(player)).toContain(text)
    expect(host.entered).toMatchObject([{ runId: 'saved', board }])
  })

  test.each([
    [3, 'Place 4 in the ranking'],
    [10, 'Not enough for the top 10'],
  ])('behind %i better ones is told "%s"', (better, text) => {
    const player = withPoints()
    for (let index = 0; index < better; index++) player.host.ranking.enter({ runId: `${index}`, score: 9, board: 1 })
    expect(read(player.tap(END_CAMPAIGN))).toContain(text)
  })

  test('enters the ranking once, however often its save is resumed, saved again and ended', () => {
    const { host } = withPoints().tap('pause down fire down fire down fire')
    sitAt(host).resume().machine.suspend()
    expect(read(sitAt(host).resume().tap(END_CAMPAIGN))).toContain('ranked already')
    expect(host.entered).toHaveLength(1)
    expect(playRecording(sitAt(host).choose('campaign').tap('fire'), 1).tap(END_CAMPAIGN).host.entered).toHaveLength(2)
  })

  test('of the campaign ends only after a confirmation', () => {
    const player = withPoints().tap(END)
    expect(read(player)).toContain('End the campaign? 5 This score will enter the ranking')
    for (const keys of ['fire', 'fire pause']) expect(player.tap(keys).machine.screen).toBe('pause')
    expect(read(player)).toContain('Resume Save End Leave')
    expect([player.machine.run.phase, player.host.entered]).toEqual(['playing', []])
    expect(player.tap('fire down fire').host.entered).toMatchObject([{ score: 5 }])
  })

  test('with no points is shown but not ranked, and its save may still be', () => {
    const player = sitAt().choose('campaign').tap('fire pause down fire down fire down fire')
    const { host } = player
    expect(read(player)).toContain('Your score 0 A score of 0 is not ranked')
    expect([host.entered, host.saves.list()]).toMatchObject([[], [{ ranked: false }]])
    host.saves.put({ ...host.saves.list()[0], run: { ...host.saves.list()[0].run, boardScore: 30 } })
    expect(sitAt(host).resume().tap(END_CAMPAIGN).host.entered).toMatchObject([{ score: 30 }])
  })

  test('shows the points of the present attempt, and ends with those of the best', () => {
    const player = withPoints((run) => (run.bestAttempt = 700))
    expect(digest(player.look()) === digest(withPoints().look())).toBe(true)
    expect(player.tap(END_CAMPAIGN).host.entered).toMatchObject([{ score: 700 }])
  })

  test.each([
    ['campaign', [{ score: 5 }]],
    ['challenge', []],
  ])('of the %s that is left during its last death is lost, and its save stays playable', (module, entered) => {
    const player = withPoints((run) => (run.lives = run.board.clock = 1), { module })
    const { host, machine } = player
    const [{ run }] = host.saves.list()
    player.wait(2).tap('pause')
    machine.pause()
    expect(machine).toMatchObject({ screen: 'play', run: { lives: 0, phase: 'dying' } })
    machine.suspend()
    machine.suspend()
    expect(host.saves.list()).toMatchObject([{ run, ranked: module === 'campaign' }])
    expect(host.entered).toMatchObject(entered)
  })

  test.each([
    ['Save', (player) => player.hold('pause').tap('down fire'), 0],
    ['Leave', (player) => player.hold('pause').tap('up fire'), 1],
    ['a disconnect', (player) => [player.machine.suspend(), player.machine.suspend()], 0],
  ])('is kept exactly by %s, unless it is a quick one', (_, act, leaves) => {
    for (const module of ['quick', 'campaign', 'challenge']) {
      const player = sitAt().choose(module).tap('fire').wait(31).hold('left fire', 6)
      const { run } = player.machine
      act(player)
      expect(player.host).toMatchObject({ leaves, entered: [] })
      expect(ids(player.host)).toHaveLength(module === 'quick' ? 0 : 1)
      if (module !== 'quick') expect(sitAt(player.host).resume().machine.run).toEqual(run)
    }
  })

  test('that is over is not saved by a disconnect', () => {
    const player = inCampaign().tap(END_CAMPAIGN)
    player.machine.suspend()
    expect(ids(player.host)).toEqual([])
  })
})

describe('saves', () => {
  function fullHost() {
    const host = fakeHost()
    for (const [index, id] of ['old', 'middle', 'new'].entries()) {
      putSave(host, { id, board: index + 4 }, (run) => (run.earlierScore = 1200))
    }
    return host
  }

  test('are listed newest first, and any of them resumes', () => {
    const player = sitAt(fullHost()).choose('saves')
    expect(read(player)).toMatch(/Campaign 6 1200 2026-05-17 18:33 Campaign 5 .* Campaign 4 .* Saves: 3 of 3/)
    expect(player.tap('down fire fire').machine.run.board.number).toBe(5)
  })

  test('are deleted only after a confirmation', () => {
    const player = sitAt(fullHost()).choose('saves').tap('up fire down fire fire')
    expect(ids(player.host)).toHaveLength(3)
    expect(player.tap('fire down fire').machine.screen).toBe('saves')
    expect(ids(player.host)).toEqual(['middle', 'new'])
    expect(player.tap('fire fire').machine.run.board.number).toBe(5)
  })

  test('at the limit, a new run is warned and then replaces the oldest; a resumed one replaces only its own', () => {
    const host = fullHost()
    sitAt(host).resume().machine.suspend()
    expect(ids(host)).toEqual(['old', 'middle', 'new'])
    expect(sitAt(host).choose('campaign').tap('fire fire').machine.screen).toBe('saves')
    const player = sitAt(host).choose('challenge').tap('fire')
    expect(read(player)).toMatch(/replace your oldest save: Campaign · board 4/)
    player.tap('down fire').machine.suspend()
    expect(ids(host)).toEqual(['middle', 'new', expect.any(String)])
  })
})

describe('painting', () => {
  function written(text, room = 100) {
    const canvas = new Canvas(120, 16)
    PENS.plain.write(canvas, text, 1, 4, room)
    return canvas
  }
  const shapeOf = (letter) => digest(written(letter).pixels)

  test.each(LANGUAGES)('every screen is opaque, and its %s text fits and is in the font', (language) => {
    const texts = textsOf(() =>
      tour(language, (name, player) => {
        const pixels = Buffer.from(player.look().buffer)
        const unpainted = [0, 1, 2, 3].some((pixel) => pixels.includes(pixel))
        expect(unpainted, name).toBe(false)
      }),
    )
    expect(texts.filter(({ width, room, y, text }) => width > room || y < 0 || y > 247 || text.includes('{'))).toEqual(
      [],
    )
    const letters = [...new Set(texts.flatMap(({ text }) => [...text]))]
    expect(letters.filter((letter) => letter !== '?' && shapeOf(letter) === shapeOf('?'))).toEqual([])
  })

  test('Polish letters and those of player names each have a shape of their own', () => {
    const letters = 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż'
    const all = [...letters, ...letters.toUpperCase(), ...'123456789_?']
    expect(new Set(all.map(shapeOf)).size).toBe(all.length)
    expect(shapeOf('字')).toBe(shapeOf('?'))
  })

  test('text that is too wide stays within its room', () => {
    expect(written('W'.repeat(500), 30).pixels).toEqual(written('WWWW…').pixels)
  })

  test('every weapon, pick-up, pose and state of the wind looks different', () => {
    const shot = (weapon, more = {}) => ({
      weapon,
      x: 90,
      y: 120,
      baseX: 90,
      baseY: 248,
      strong: false,
      stuck: 0,
      ...more,
    })
    const changes = [
      {},
      ...WEAPONS.map((weapon) => ({ shots: [shot(weapon)] })),
      ...[{ strong: true }, { stuck: 40 }].map((more) => ({ shots: [shot('hook', more)] })),
      ...PICKUPS.map((kind) => ({ pickups: [{ kind, x: 60, y: 248, left: null }] })),
      ...['walk', 'slide', 'climb', 'fall'].map((pose) => ({ hero: { pose } })),
      ...[{ facing: -1 }, { reload: 2 }, { shield: true }, { power: 90 }].map((hero) => ({ hero })),
      ...['warning', 'gust'].flatMap((phase) => [-1, 1].map((direction) => ({ wind: { phase, direction, left: 18 } }))),
    ]
    const pictures = changes.map((change) => {
      const host = fakeHost()
      putSave(host, { module: 'challenge' }, ({ board }) =>
        Object.assign(board, change, { hero: { ...board.hero, ...change.hero } }),
      )
      return digest(sitAt(host).resume().look())
    })
    expect(new Set(pictures).size).toBe(changes.length)
  })

  test('a broken block leaves the cached layer', () => {
    const [watched, unwatched] = [0, 1].map(() => sitAt().choose('campaign').tap('down down down fire'))
    const { blocks } = watched.machine.run.board
    const isBroken = (player) => player.machine.run.board.blocks !== blocks
    playRecording(watched, 4, () => isBroken(watched) || !watched.look())
    playRecording(unwatched, 4, () => isBroken(unwatched))
    expect(watched.machine.run.board.blocks.length).toBeLessThan(blocks.length)
    expect(digest(watched.look()) === digest(unwatched.look())).toBe(true)
  })

  test.skipIf(!hasAnswerKeys)('the palette is the game’s', () => {
    const bases = readAnswerKey('tables/map-colors-26.2.json').slice(0, MAP_COLOURS.length)
    const expected = bases.flatMap(({ rgb }) =>
      [180, 220, 255, 135].map((shade) => rgb.map((part) => Math.floor((part * shade) / 255))),
    )
    expect(Array.from({ length: 248 }, (_, pixel) => rgbOf(pixel))).toEqual(expected)
  })
})

test('every sound is one that the game has, at a pitch that it can play', () => {
  const plain = 'go hurry time-up won lost wind-warning gust clink stick hurt shield-lost break cleared'.split(' ')
  const events = [
    ...plain.map((type) => ({ type })),
    ...WEAPONS.map((weapon) => ({ type: 'fire', weapon })),
    ...PICKUPS.map((kind) => ({ type: 'pickup', kind })),
    ...[2, 3].map((size) => ({ type: 'bounce', size })),
  ]
  const { heard } = playRecording(sitAt().choose('campaign').tap('up fire'), 15).until('result')
  expect(heard.map(({ sound }) => sound)).toContain('entity.chicken.egg')
  const sounds = [...events.map(soundOf), ...Object.values(MENU_SOUNDS), ...heard]
  const isWrong = ({ sound, pitch }) => registryId('sound_event', sound) === undefined || pitch < 0.5 || pitch > 2
  expect(sounds.filter(isWrong)).toEqual([])
})

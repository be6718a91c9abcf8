import { Messages } from '../../../data/index.ts'
import { newRun, NO_KEYS } from '../../../minigames/pang/core/index.ts'
import { Machine } from '../../../minigames/pang/screens/index.ts'

const messages = new Messages()
const TITLE_ITEMS = ['quick', 'campaign', 'challenge', 'saves', 'ranking', 'help', 'leave']

/** Keeps saves as JSON text and only the ten best runs, and would rank a run twice if asked to. */
export function fakeHost({ language = 'en', limit = 3 } = {}) {
  const saves = new Map()
  let seed = 0
  const host = {
    spoken: language,
    time: Date.UTC(2026, 4, 17, 18, 30),
    entered: [],
    leaves: 0,
    language: () => host.spoken,
    translate: (key, args) => messages.format(host.spoken, key, args),
    seed: () => ++seed,
    now: () => (host.time += 60_000),
    saves: {
      limit,
      list: () => [...saves.values()].map((text) => JSON.parse(text)),
      put: (save) => saves.set(save.id, JSON.stringify(save)),
      delete: (id) => saves.delete(id),
    },
    ranking: {
      top: () => host.entered.toSorted((a, b) => b.score - a.score).slice(0, 10),
      enter: (run) => host.entered.push({ name: 'Alice', ...run }),
    },
    leave: () => host.leaves++,
  }
  return host
}

/** Saves a run in mid-play, after `change` has had its way with it. */
export function putSave(host, { id = 'saved', module = 'campaign', board = 1, ranked = false }, change = () => {}) {
  const run = structuredClone({ ...newRun({ module, board, seed: 7 }), phase: 'playing', phaseStep: 50 })
  change(run)
  host.saves.put({ id, savedAt: host.now(), ranked, run })
}

/** A player at a fresh machine. */
export function sitAt(host = fakeHost()) {
  const machine = new Machine(host)
  const player = {
    host,
    machine,
    heard: [],
    /** Holds keys, named with spaces between them, for some ticks. */
    hold(names, ticks = 1) {
      const keys = { ...NO_KEYS, pause: false, ...Object.fromEntries(names.split(' ').map((name) => [name, true])) }
      for (let tick = 0; tick < ticks; tick++) player.heard.push(...machine.tick(keys))
      return player
    },
    wait: (ticks) => player.hold('', ticks),
    /** Presses keys one after another, each after a tick with none. */
    tap(names) {
      for (const name of names.split(' ')) player.wait(1).hold(name)
      return player
    },
    /** From the top of the title's list. */
    choose: (item) => player.tap(`${'down '.repeat(TITLE_ITEMS.indexOf(item))}fire`),
    /** The newest save, up to where its run moves again. */
    resume: () => player.choose('saves').tap('fire fire').until('play'),
    until(screen) {
      for (let tick = 0; machine.screen !== screen; tick++) {
        if (tick > 200) throw new Error(`Still on ${machine.screen}, not on ${screen}`)
        player.wait(1)
      }
      return player
    },
    look() {
      const pixels = new Uint8Array(384 * 256)
      machine.paint(pixels)
      return pixels
    },
  }
  return player
}

/** Calls `visit` with a name and the player at every page, banner and choice, with the longest texts that can occur. */
export function tour(language, visit) {
  const host = fakeHost({ language, limit: 12 })
  const each = (name, player, count = 1) => {
    for (let index = 0; index < count; index++) {
      visit(`${name}-${index}`, player)
      if (count > 1) player.tap('down')
    }
    return player
  }
  const fromSave = (options, change) => {
    putSave(host, options, change)
    return sitAt(host).resume()
  }
  each('title', sitAt(host), 7)
  each('no-saves', sitAt(host).choose('saves'))
  each('no-ranking', sitAt(host).choose('ranking'))
  each('help', sitAt(host).choose('help'), 4)
  each('campaign', sitAt(host).choose('campaign'), 15)
  each('challenge', sitAt(host).choose('challenge'), 20)
  const quick = each('difficulty', sitAt(host).choose('quick'), 3).tap('down fire')
  each('quick-result', each('quick-pause', each('quick', quick).tap('pause'), 4).tap('down down fire'))
  for (let board = 1; board <= 20; board++) {
    each(
      `ready-${board}`,
      sitAt(host)
        .choose('challenge')
        .tap(`${'down '.repeat(board - 1)}fire`),
    )
  }
  const paused = each('pause', fromSave({}, (run) => (run.boardScore = 1250)).tap('pause'), 4)
  each('ended', each('end', each('saved', paused.tap('down fire')).tap('down fire')).tap('down fire'))
  each(
    'ranked-before',
    each('ranked-save', sitAt(host).choose('saves').tap('fire')).tap('fire pause down down fire down fire'),
  )
  each('no-points', each('end-no-points', fromSave({}).tap('pause down down fire')).tap('down fire'))
  const winner = fromSave({ board: 15 }, (run) => Object.assign(run, { earlierScore: 912_340 }).board.balls.splice(0))
  each('victory', each('cleared', winner.wait(4)).until('result'))
  for (const lives of [6, 3, 2]) {
    each(
      `hit-${lives}`,
      fromSave({ board: 3 }, (run) =>
        Object.assign(Object.assign(run, { lives }).board.balls[0], { x: run.board.hero.x, y: run.board.hero.y - 30 }),
      ).wait(10),
    )
  }
  for (let place = 1; place <= 10; place++) {
    host.entered.push({
      runId: `${place}`,
      name: place > 1 ? `Player_${place}` : 'W'.repeat(16),
      score: (999_999 / place) | 0,
      board: 16 - place,
    })
  }
  const loser = fromSave({ board: 7 }, (run) => (run.lives = run.board.clock = run.boardScore = 1))
  each('game-over', each('time-up', loser.wait(2)).until('result'))
  each('ranking', sitAt(host).choose('ranking'))
  each('record', sitAt(host))
  for (let board = 9; board <= 20; board++) {
    putSave(host, { id: `${board}`, module: 'challenge', board }, (run) => (run.boardScore = board * 49_990))
  }
  host.saves.delete('saved')
  each('delete', each('save', each('saves', sitAt(host).choose('saves')).tap('fire')).tap('down fire'))
  each('replaces', each('full', sitAt(host).choose('campaign').tap('fire')).tap('down fire pause down'))
}

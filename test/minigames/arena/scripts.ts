/** Players of each game. They act only through the intents that a client sends. */
import { modelOf } from '../../../minigames/arena/games/models.ts'
import { courseOf } from '../../../minigames/arena/games/parkour-challenge.ts'
import { trackOf } from '../../../minigames/arena/games/race-track.ts'
import { treasuresOf } from '../../../minigames/arena/games/treasure-hunt.ts'
import { at, blockPosOf, NORMALS } from '../../../world/index.ts'
import { Legs, middleOf, runCourse, runTrack, span } from './legs.ts'
import { chanceOf } from './party.ts'

export const bodyOf = (each) => each.player.double.body
const worldOf = (each) => each.player.double.world
const isPlaying = (each) => each.player.double.gameMode !== 'spectator' && bodyOf(each).alive
const plus = (a, b) => at(a.x + b.x, a.y + b.y, a.z + b.z)

export function* wait(ticks) {
  while (ticks-- > 0) yield
}

export function* after(ticks, script) {
  yield* wait(ticks)
  yield* script
}

export const click = (each, pos, face = 'up') =>
  each.send({ kind: 'useOn', hand: 'mainhand', pos, face, cursor: at(0.5, 0.5, 0.5) })

export const useSlot = (each, slot, look = { yaw: 0, pitch: 0 }) =>
  each.send({ kind: 'selectSlot', slot }, { kind: 'useItem', hand: 'mainhand', ...look })

function stepTowards(each, target) {
  const { x, y, z } = bodyOf(each).position
  const share = Math.min(1, 0.21 / span({ x, z }, target))
  each.send({ kind: 'move', position: at(x + (target.x - x) * share, y, z + (target.z - z) * share), onGround: true })
}

/** On the level. It sidesteps what it is put back from. */
function* walk(each, target, within = 0.1) {
  while (span(bodyOf(each).position, target) > within) {
    const { length } = each.client.teleports
    yield stepTowards(each, target)
    if (each.client.teleports.length === length) continue
    const { x, z } = bodyOf(each).position
    for (let i = 0; i < 6; i++) yield stepTowards(each, { x: x + (target.z - z), z: z - (target.x - x) })
  }
}

export function* dig(each, pos) {
  const block = worldOf(each).blockAt(pos)
  each.send(
    { kind: 'move', onGround: true },
    { kind: 'dig', stage: 'start', pos },
    { kind: 'dig', stage: 'finish', pos },
  )
  while (worldOf(each).blockAt(pos) === block) yield
}

/** Sends where the legs are after each of their ticks. */
function* onLegs(each, run) {
  const legs = new Legs(worldOf(each), bodyOf(each).position)
  const steps = run(legs)
  while (isPlaying(each) && !steps.next().done) {
    yield each.send({ kind: 'move', position: legs.position, onGround: legs.state.onGround })
  }
}

export const jumper = (each, jumps = 30) =>
  onLegs(each, (legs) => runCourse(legs, courseOf(chanceOf(each)).slice(0, jumps + 1)))

export const racer = (each, style) =>
  onLegs(each, (legs) =>
    runTrack(legs, trackOf(chanceOf(each)), { ...style, speed: () => each.client.status.attributes.movement_speed }),
  )

/** Steps from one sound tile to the next, uphill when warned of the lava, and stands still after `ticks`. */
export const survivor = (each, ticks) =>
  onLegs(each, function* (legs) {
    const isSound = (pos) => /^(?!yellow|red).*_concrete$/.test(legs.world.blockAt(pos).name)
    const around = (pos) =>
      Object.values(NORMALS).flatMap(({ x, z }) => (x || z ? [-1, 0, 1].map((y) => plus(pos, at(x, y, z))) : []))
    let goal = blockPosOf({ ...legs.position, y: legs.position.y - 1 })
    for (let tick = 0; ; tick++) {
      const level = 65 + Math.floor(tick / 300)
      const merit = (pos) => around(pos).filter(isSound).length - 3 * Math.abs(pos.y - level)
      if (tick < ticks && legs.state.onGround && span(legs.position, middleOf(goal)) < 0.2) {
        goal =
          around(goal)
            .filter(isSound)
            .sort((a, b) => merit(b) - merit(a))[0] ?? goal
      }
      const forward = span(legs.position, middleOf(goal)) > 0.15
      yield legs.step(middleOf(goal), { forward, sneak: true, jump: forward && legs.position.y < goal.y + 1 })
    }
  })

/** Fights with the sword from that wave to that one, and otherwise only stands. */
export function* fighter(each, first, last) {
  const wave = () => 1 + each.client.actionBars.filter((line) => /cleared|odparta/.test(line)).length
  while (wave() < first) yield
  for (let tick = 0; isPlaying(each) && wave() <= last; tick++) {
    const { position } = bodyOf(each)
    const foes = [...worldOf(each).entities].filter(({ category, alive }) => category === 'monster' && alive)
    const [foe] = foes.sort((a, b) => span(a.position, position) - span(b.position, position))
    if (foe && span(foe.position, position) > 2.8) stepTowards(each, foe.position)
    else if (foe && tick % 12 === 0)
      each.send({ kind: 'attack', entityId: foe.id }, { kind: 'swing', hand: 'mainhand' })
    yield
  }
}

/** Digs up those of the treasures, by their place in the order of burial. */
export function* digger(each, turns) {
  const treasures = treasuresOf(chanceOf(each))
  for (const treasure of turns.map((turn) => treasures[turn])) {
    yield* walk(each, middleOf(treasure), 0.6)
    while (!/Dig here|Kop tutaj/.test(each.client.actionBars.at(-1))) yield
    for (let y = 64; y > treasure.y; y--) yield* dig(each, { ...treasure, y })
    while (!worldOf(each).blockAt(treasure).is('chest')) yield
    yield click(each, treasure)
    yield* wait(5)
  }
}

/** Mines that many ores from the face of their cube, and notes them in `mined`. */
export function* miner(each, count, mined) {
  const face = plus(blockPosOf(bodyOf(each).position), at(0, 0, 2))
  for (let cell = 0; cell < 35 && mined.length < count; cell++) {
    const pos = plus(face, at((cell % 7) - 3, Math.floor(cell / 7), 0))
    const { name } = worldOf(each).blockAt(pos)
    yield* dig(each, pos)
    if (name.endsWith('_ore')) mined.push(name)
  }
}

export function* angler(each, casts) {
  const look = { yaw: bodyOf(each).yaw, pitch: 20 }
  const bobber = () =>
    [...worldOf(each).entities].find(({ type, ownerId }) => type === 'fishing_bobber' && ownerId === bodyOf(each).id)
  while (casts-- > 0) {
    yield useSlot(each, 0, look)
    while (!bobber().traits().biting) yield
    useSlot(each, 0, look)
    yield* wait(5)
  }
}

/** The presses that put out a 5 x 5 wall, by chasing the lights up from each possible first row. */
export function solve(lit) {
  const solutions = Array.from({ length: 32 }, (_, firstRow) => {
    const [wall, presses] = [[...lit], []]
    for (let cell = 0; cell < 25; cell++) {
      if (!(cell < 5 ? (firstRow >> cell) & 1 : wall[cell - 5])) continue
      presses.push(cell)
      const row = [cell % 5 > 0 ? cell - 1 : -1, cell % 5 < 4 ? cell + 1 : -1]
      for (const other of [cell, cell - 5, cell + 5, ...row]) if (other in wall) wall[other] = !wall[other]
    }
    return wall.includes(true) ? [] : [presses]
  })
  return solutions.flat().sort((a, b) => a.length - b.length)[0]
}

export const lampsBefore = (position) =>
  Array.from({ length: 25 }, (_, cell) => plus(blockPosOf(position), at((cell % 5) - 2, Math.floor(cell / 5), 3)))

/** Waits for `delay` ticks, in which it switches one lamp on and off `waste` times, and then solves the wall. */
export function* solver(each, delay, waste = 0) {
  const lamps = lampsBefore(bodyOf(each).position)
  yield
  const presses = solve(lamps.map((pos) => worldOf(each).blockAt(pos).properties.lit))
  const idle = Array.from({ length: 2 * waste }, () => presses[0])
  for (let tick = 0; tick < delay; tick++)
    yield idle.length > 0 && tick % 3 === 0 && click(each, lamps[idle.pop()], 'north')
  for (const cell of presses) {
    click(each, lamps[cell], 'north')
    yield* wait(3)
  }
}

/** Takes a block from the creative inventory, flies above `pos`, and puts it there. */
export function* put(each, pos, item) {
  const over = { ...middleOf(pos), y: 65 + 5.2 }
  if (bodyOf(each).position.y < over.y) {
    const { x, z } = bodyOf(each).position
    yield each.send({ kind: 'fly', flying: true }, { kind: 'move', position: at(x, over.y, z), onGround: false })
  }
  const { x, z } = bodyOf(each).position
  yield each.send({ kind: 'move', position: at((x + over.x) / 2, over.y, (z + over.z) / 2), onGround: false })
  each.send({ kind: 'move', position: over, onGround: false }, { kind: 'selectSlot', slot: 0 })
  each.send({ kind: 'creativeSlot', slot: 36, stack: { item, count: 1 } })
  yield click(each, pos)
}

/** Copies all but `omitted` blocks of the model on their left. */
export function* copyist(each, omitted = 0) {
  const start = blockPosOf(bodyOf(each).position)
  const cells = modelOf(chanceOf(each)).map(({ pos }) => plus(start, at(pos.x, pos.y - 1, pos.z + 6)))
  yield
  for (const cell of cells.slice(omitted)) {
    yield* put(each, plus(cell, at(-4, 0, 0)), worldOf(each).blockAt(plus(cell, at(4, 0, 0))).name)
  }
}

/** Builds a row that long, says so, and gives each plot on show as many marks as it has blocks. */
export function* builder(each, length) {
  const start = blockPosOf(bodyOf(each).position)
  for (let i = 0; i < length; i++) yield* put(each, plus(start, at(i - 2, 0, 3)), 'bricks')
  yield useSlot(each, 8)
  for (let seen = each.client.teleports.length; ; yield) {
    if (each.client.teleports.length === seen) continue
    seen = each.client.teleports.length
    const row = Array.from({ length: 17 }, (_, i) => plus(blockPosOf(bodyOf(each).position), at(i - 8, -5, 6)))
    const bricks = row.filter((pos) => worldOf(each).blockAt(pos).is('bricks')).length
    useSlot(each, bricks - 1)
  }
}

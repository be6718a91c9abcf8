/** `wyspa start`, with a stopwatch round each tick. It answers the benchmark's questions between ticks. */
/* eslint-disable @typescript-eslint/unbound-method -- The wrapped methods are called on their own objects. */
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { consoleSender } from '../../commands/index.ts'
import { runStart } from '../../server/cli/start.ts'
import { Simulation, type SimulationParts } from '../../server/game/simulation.ts'
import { World } from '../../world/index.ts'
import { Homesteads } from '../scale/homesteads.ts'
import { buildTower } from '../scale/tower.ts'
import { BusyIsland } from './busy-island.ts'
import { ClockIsland } from './clock-island.ts'

/** What has happened since the last lap. */
export interface Lap {
  readonly seconds: number
  readonly tickMs: readonly number[]
  /** The longest that the main thread was held, by a tick or anything else. It is good to 10 ms. */
  readonly stallMs: number
  /** Worlds that went into a checkpoint, counting each time. */
  readonly worldsSaved: number
  readonly census: ReturnType<BusyIsland['census']> | undefined
  readonly clocks: ReturnType<ClockIsland['lap']> | undefined
  readonly homesteads: ReturnType<Homesteads['census']> | undefined
}

let parts: SimulationParts
let busy: BusyIsland | undefined
let clocks: ClockIsland | undefined
let homesteads: Homesteads | undefined
/** Building that is spread over ticks. The benchmark is answered when it ends. */
let building: Iterator<void> | undefined
const stalls = monitorEventLoopDelay({ resolution: 10 })
let since = { atMs: performance.now(), tickMs: [] as number[], worldsSaved: 0 }

const { tick } = Simulation.prototype
Simulation.prototype.tick = function (this: Simulation, hasTime) {
  const start = performance.now()
  parts = this['parts']
  busy?.tick()
  clocks?.tick()
  homesteads?.tick()
  if (building?.next().done) {
    building = undefined
    process.send!('ready')
  }
  tick.call(this, hasTime)
  since.tickMs.push(performance.now() - start)
}

const { capture } = World.prototype
World.prototype.capture = function (this: World, now) {
  const saved = capture.call(this, now)
  if (saved) since.worldsSaved++
  return saved
}

function lap(): Lap {
  const { atMs, ...counts } = since
  since = { atMs: performance.now(), tickMs: [], worldsSaved: 0 }
  const stallMs = stalls.max / 1e6
  stalls.reset()
  stalls.enable()
  const scenes = { census: busy?.census(), clocks: clocks?.lap(), homesteads: homesteads?.census() }
  return { ...counts, seconds: (since.atMs - atMs) / 1000, stallMs, ...scenes }
}

function askAboutLag(): string[] {
  const lines: string[] = []
  parts.commands.run(
    consoleSender([...parts.roster.all()][0]!.game.messages, (line) => lines.push(line)),
    'isadmin lag 3',
  )
  return lines
}

process.on('message', (message) => {
  if (message === 'lap') process.send!(lap())
  if (message === 'lag') process.send!(askAboutLag())
  if (message === 'homesteads') building = (homesteads = new Homesteads(parts.skyblock)).build([...parts.roster.all()])
  if (message === 'tower') building = buildTower([...parts.roster.all()].at(-1)!.world)
  if (message !== 'busy' && message !== 'clocks') return
  // The island is that of whoever joined last.
  const owner = [...parts.roster.all()].at(-1)!
  if (message === 'busy') busy = new BusyIsland(owner)
  else clocks = new ClockIsland(owner)
  process.send!('ready')
})

await runStart({ host: '127.0.0.1', port: '0', offline: true, dir: process.argv.at(-1)! })

/** `wyspa start`, with a stopwatch round each tick. It answers the benchmark's questions between ticks. */
/* eslint-disable @typescript-eslint/unbound-method -- The wrapped methods are called on their own objects. */
import { consoleSender } from '../../commands/index.ts'
import { runStart } from '../../server/cli/start.ts'
import { Simulation, type SimulationParts } from '../../server/game/simulation.ts'
import { World } from '../../world/index.ts'
import { BusyIsland } from './busy-island.ts'
import { ClockIsland } from './clock-island.ts'

/** What has happened since the last lap. */
export interface Lap {
  readonly seconds: number
  readonly tickMs: readonly number[]
  /** Worlds that went into a checkpoint, counting each time. */
  readonly worldsSaved: number
  readonly census: ReturnType<BusyIsland['census']> | undefined
  readonly clocks: ReturnType<ClockIsland['lap']> | undefined
}

let parts: SimulationParts
let busy: BusyIsland | undefined
let clocks: ClockIsland | undefined
let since = { atMs: performance.now(), tickMs: [] as number[], worldsSaved: 0 }

const { tick } = Simulation.prototype
Simulation.prototype.tick = function (this: Simulation, hasTime) {
  const start = performance.now()
  parts = this['parts']
  busy?.tick()
  clocks?.tick()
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
  return { ...counts, seconds: (since.atMs - atMs) / 1000, census: busy?.census(), clocks: clocks?.lap() }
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
  if (message !== 'busy' && message !== 'clocks') return
  // The island is that of whoever joined last.
  const owner = [...parts.roster.all()].at(-1)!
  if (message === 'busy') busy = new BusyIsland(owner)
  else clocks = new ClockIsland(owner)
  process.send!('ready')
})

await runStart({ host: '127.0.0.1', port: '0', offline: true, dir: process.argv.at(-1)! })

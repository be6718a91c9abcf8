/** `wyspa start`, with a stopwatch round each tick. It answers the benchmark's questions between ticks. */
/* eslint-disable @typescript-eslint/unbound-method -- The wrapped methods are called on their own objects. */
import { Simulation, type SimulationParts } from '../../server/game/simulation.ts'
import { World } from '../../world/index.ts'
import { BusyIsland } from './busy-island.ts'

/** What has happened since the last lap. */
export interface Lap {
  readonly seconds: number
  readonly tickMs: readonly number[]
  /** Worlds that went into a checkpoint, counting each time. */
  readonly worldsSaved: number
  readonly census: ReturnType<BusyIsland['census']> | undefined
}

let parts: SimulationParts
let busy: BusyIsland | undefined
let since = { atMs: performance.now(), tickMs: [] as number[], worldsSaved: 0 }

const { tick } = Simulation.prototype
Simulation.prototype.tick = function (this: Simulation, hasTime) {
  const start = performance.now()
  parts = this['parts']
  busy?.tick()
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
  return { ...counts, seconds: (since.atMs - atMs) / 1000, census: busy?.census() }
}

process.on('message', (message) => {
  if (message === 'lap') process.send!(lap())
  if (message !== 'busy') return
  // The island is that of whoever joined last.
  busy = new BusyIsland([...parts.roster.all()].at(-1)!)
  process.send!('ready')
})

await import('../../server/main.ts')

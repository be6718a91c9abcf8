/**
 * Feeds seeded, spoilt input to every parser, in this process. Ends with 1 at a finding, and shows the input.
 *
 *   npm run fuzz -- [--inputs 1000000] [--seed 1] [target...]
 *
 * A target is a function of a `Random` and a scratch folder. It gives `next`, which makes an input, and `feed`, which
 * says whether it was taken and throws for anything but a proper refusal. With `size`, one input is a batch of so many.
 */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate as turn } from 'node:timers/promises'
import { inspect, parseArgs } from 'node:util'
import { Worker } from 'node:worker_threads'
import { Random } from '../../world/index.ts'
import { commands } from './commands.ts'
import { imports } from './imports.ts'
import { lists, progression, settings } from './files.ts'
import { login } from './login.ts'
import { packs, zips } from './packs.ts'
import { play } from './play.ts'
import { schematics } from './schematics.ts'
import { frames, items, nbt, rcon, velocity } from './wire.ts'

/** Each target's inputs in a thousand. The slow ones get fewer. */
const SHARES = new Map([
  [frames, 130],
  [nbt, 160],
  [items, 120],
  [velocity, 70],
  [rcon, 70],
  [login, 70],
  [play, 150],
  [commands, 60],
  [packs, 40],
  [zips, 30],
  [schematics, 30],
  [imports, 10],
  [settings, 29],
  [progression, 1],
  [lists, 30],
])
const HANG_SECONDS = 15
/** For buffers, which the limit on the heap does not count. */
const MAX_RSS_MIB = 1024

/** On a thread of its own, since a parser that hangs holds this one. */
const WATCHDOG = `
  const { progress, names } = require('node:worker_threads').workerData
  let [seen, still] = ['', 0]
  setInterval(() => {
    still = seen === String(progress) ? still + 1 : 0
    seen = String(progress)
    const problem = still >= ${HANG_SECONDS} ? 'hangs' : process.memoryUsage.rss() > ${MAX_RSS_MIB} * 2 ** 20 && 'takes too much memory'
    if (!problem) return
    require('node:fs').writeSync(2, names[progress[0]] + ' ' + problem + ' at input ' + progress[1] + '\\n')
    process.kill(process.pid, 'SIGKILL')
  }, 1000)`

const { values, positionals } = parseArgs({
  options: { inputs: { type: 'string', default: '1000000' }, seed: { type: 'string', default: '1' } },
  allowPositionals: true,
})
const [inputs, seed] = [Number(values.inputs), Number(values.seed)]
const names = [...SHARES.keys()].map(({ name }) => name)
if (!(inputs > 0) || !Number.isInteger(seed) || positionals.some((name) => !names.includes(name))) {
  console.error(`--inputs and --seed take whole numbers, and the targets are: ${names.join(' ')}`)
  process.exit(2)
}
const progress = new Int32Array(new SharedArrayBuffer(8))
new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: { progress, names } }).unref()

Buffer.prototype[inspect.custom] = function () {
  return `bytes ${JSON.stringify(this.toString('latin1', 0, 1500))}`
}
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000
const shown = (input) =>
  inspect(input, { depth: 80, maxStringLength: 2000, maxArrayLength: 100, breakLength: 200 }).slice(0, 4000)

async function run(open, wanted, dir) {
  const started = cpuMs()
  let [count, taken, input] = [0, 0, undefined]
  try {
    const target = await open(new Random(seed, open.name), dir)
    for (; count < wanted; count += target.size ?? 1) {
      progress.set([names.indexOf(open.name), count])
      // zlib frees a failed stream only on a later turn of the event loop.
      if (count % 100 === 0) await turn()
      input = await target.next()
      taken += Number(await target.feed(input))
    }
    await target.close?.()
    console.log(`${open.name}: ${count} inputs, ${taken} taken, ${((cpuMs() - started) / 1000).toFixed(1)} s of CPU`)
  } catch (error) {
    console.error(`${open.name} failed at input ${count} of seed ${seed}:\n${shown(input)}\n${error.stack}\n`)
    process.exitCode = 1
  }
  return count
}

let total = 0
for (const [open, share] of SHARES) {
  if (positionals.length > 0 && !positionals.includes(open.name)) continue
  const dir = mkdtempSync(join(tmpdir(), 'wyspa-fuzz-'))
  total += await run(open, (inputs * share) / 1000, dir)
  rmSync(dir, { recursive: true })
}
console.log(`In all: ${total} inputs; peak resident memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`)
process.exit()

import { parseArgs } from 'node:util'
import { cleanUp } from '../support/server-process.ts'

/** Reads `--name number` flags. `limits` is `{ name: [default, least, most] }`. */
export function numericFlags(limits) {
  const options = Object.fromEntries(Object.keys(limits).map((name) => [name, { type: 'string' }]))
  const { values } = parseArgs({ options })
  const read = ([name, [usual, least, most]]) => {
    const value = Number(values[name] ?? usual)
    if (value >= least && value <= most) return [name, value]
    console.error(`--${name} takes a number from ${least} to ${most}`)
    return process.exit(2)
  }
  return Object.fromEntries(Object.entries(limits).map(read))
}

/** Runs a script's work, and leaves no server or folder behind however it ends. */
export async function runAndExit(work) {
  const exit = (code) => cleanUp().finally(() => process.exit(code))
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => exit(1))
  await work().then(
    () => exit(0),
    (error) => (console.error(error), exit(1)),
  )
}

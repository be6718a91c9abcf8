/** Short runs of `npm run fuzz`, `crashes` and `soak`, each of which ends with 1 at a finding. */
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { plainEnv, ROOT } from '../support/server-process.ts'

async function run(script, ...flags) {
  const args = ['--max-old-space-size=512', '--import', 'tsx', `test/${script}.ts`, ...flags]
  return (await promisify(execFile)(process.execPath, args, { cwd: ROOT, env: plainEnv() })).stdout
}

test('no parser crashes, hangs or swells on 50,000 spoilt inputs, and each takes some and refuses some', async () => {
  const output = await run('fuzz/main', '--inputs', '50000')
  const targets = [...output.matchAll(/^(\w+): (\d+) inputs, (\d+) taken/gm)]
  expect(targets).toHaveLength(15)
  expect(targets.filter(([, , inputs, taken]) => taken === '0' || taken === inputs).map(([line]) => line)).toEqual([])
})

test('two kills under mixed play', async () => {
  expect(await run('endurance/crashes', '--rounds', '2', '--teams', '2')).toMatch(/^2 kills.*all 10 islands open$/m)
})

test('a soak of six seconds', async () => {
  expect(await run('endurance/soak', '--minutes', '0.1', '--players', '3')).toMatch(
    /^ +0\.1 +\d+ +[1-9]\d*( +[\d.]+){3}$/m,
  )
})

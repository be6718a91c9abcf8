import { once } from 'node:events'
import { Readable, Writable } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { MAX_LINE_LENGTH, readConsole } from '../../server/console.ts'
import { createLog, logReady } from '../../server/log.ts'

function captured(isTTY) {
  let text = ''
  const log = createLog({ isTTY, writableLength: 0, write: (line) => (text += line), on() {} })
  return { log, lines: () => text.trimEnd().split('\n') }
}

const unruly = 'a\x1b[2J\r\b\x9b\u202e\u2028 ż C:\\run\n[12:00:00] INFO: forged'

test.each([true, false])('the ready line appears to the letter (terminal: %s)', (isTTY) => {
  const { log, lines } = captured(isTTY)
  logReady(log, 0.94)
  expect(lines()).toEqual([expect.stringContaining('Done (0.9s)! For help, type "help"')])
})

test('as JSON, any text stays within its line and reads back the same', () => {
  const { log, lines } = captured(false)
  log.info({ player: unruly }, unruly)
  expect(lines().map((line) => JSON.parse(line))).toMatchObject([{ level: 30, player: unruly, msg: unruly }])
  expect(lines()[0]).toMatch(/^[ -~ż]*$/)
})

test('on a terminal, text can neither drive it nor start a line', () => {
  const { log, lines } = captured(true)
  log.warn({ player: unruly, err: new Error(unruly) }, unruly)
  const [first, ...rest] = lines()
  expect(stripVTControlCharacters(first)).toMatch(
    /^\[[\d:]+\] WARN: a\\u001b\[2J\\r\\b\\u009b\\u202e\\u2028 ż C:\\run$/,
  )
  expect(rest.filter((line) => !line.startsWith('  | '))).toEqual([])
  for (const control of ['\x1b[2J', '\r', '\b', '\x9b', '\u202e']) expect(lines().join()).not.toContain(control)
})

test('a closed output throws nothing, and a stalled one holds a bounded amount', async () => {
  const closed = new Writable({ write: (_, __, done) => done(new Error('EPIPE')) })
  const log = createLog(closed)
  log.info('lost')
  await new Promise((resolve) => closed.on('close', resolve))
  expect(() => log.info('lost too')).not.toThrow()

  const stalled = new Writable({ write() {} })
  const unread = createLog(stalled)
  for (let line = 0; line < 300; line++) unread.info('x'.repeat(10_000))
  expect(stalled.writableLength).toBeLessThan(1_100_000)
})

test('the console passes on whole lines, and outlives long ones and failing commands', async () => {
  const { log, lines } = captured(false)
  const text = Buffer.from('\uFEFFop Żaba\r\n\n /save-all \nboom\n')
  const long = 'x'.repeat(MAX_LINE_LENGTH)
  const input = Readable.from([text.subarray(0, 7), text.subarray(7), long, long, 'stop\nlast'], { objectMode: false })
  const ran = []
  readConsole(input, log, (line) => {
    if (line === 'boom') throw new Error('boom')
    ran.push(line)
  })
  await once(input, 'end')
  expect(ran).toEqual(['op Żaba', 'save-all', 'last'])
  expect(lines()).toEqual([
    expect.stringContaining('command failed'),
    expect.stringContaining('Ignored a console line'),
  ])
})

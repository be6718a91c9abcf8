import { describe, expect, onTestFinished, test } from 'vitest'
import { MUTATIONS } from './fake/mutations.ts'
import { fakeServer, playThrough } from './fake/server.ts'
import { RULES, status, StrictClient, Violation } from './index.ts'
import { TOPICS } from './rules/index.ts'

async function converse(bend) {
  const server = await fakeServer({ bend, manual: true })
  onTestFinished(server.close)
  const options = { port: server.port, pump: server.tick }
  await status(server.port, options)
  const c = await StrictClient.join(options)
  await playThrough(c)
  return c
}

describe('the rules of the strict client', () => {
  test('pass a correct conversation, which holds every play packet that they know', async () => {
    const c = await converse()
    const seen = new Set(c.packets.filter(({ state }) => state === 'play').map(({ name }) => name))
    const taught = new Set(TOPICS.flatMap((topic) => Object.keys(topic.play ?? {})))
    expect([...taught].filter((name) => !seen.has(name))).toEqual(['kick_disconnect'])
  })

  test.each(MUTATIONS)('%s fails on %s', async (rule, what, bend) => {
    const error = await converse(bend).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(Violation)
    expect(error.rule, error.message).toBe(rule)
  })

  test('each have a case that trips them', () => {
    expect([...new Set(MUTATIONS.map(([rule]) => rule))].sort()).toEqual(Object.keys(RULES).sort())
  })
})

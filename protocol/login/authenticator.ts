import { createHash } from 'node:crypto'
import type { Logger } from 'pino'
import { z } from 'zod'
import type { Profile } from '../../survival/ports.ts'
import { ServerKey } from './server-key.ts'

const TIMEOUT_MS = 10_000
const MAX_ANSWER_BYTES = 32 * 1024

/** The limits are those that clients put on a profile. */
const answerSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{32}$/i),
  name: z.string().regex(/^\w{1,16}$/),
  properties: z
    .array(z.object({ name: z.string().max(64), value: z.string(), signature: z.string().max(1024).optional() }))
    .max(16)
    .default([]),
})

export type Verdict = { ok: true; profile: Profile } | { ok: false; reason: 'unverified' | 'authentication-down' }

export const dashedUuid = (hex: string): string =>
  hex.toLowerCase().replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')

/** SHA-1, written as Java writes a signed number in hexadecimal. */
export function sessionHash(...parts: Buffer[]): string {
  const digest = createHash('sha1').update(Buffer.concat(parts)).digest('hex')
  return BigInt.asIntN(160, BigInt(`0x${digest}`)).toString(16)
}

/** Online mode: the server's key, which is made at the first login, and the question to the session server. */
export class Authenticator {
  private made: Promise<ServerKey> | undefined

  constructor(
    private readonly sessionServer: string,
    private readonly log: Logger,
  ) {}

  key(): Promise<ServerKey> {
    return (this.made ??= ServerKey.make())
  }

  async hasJoined(username: string, secret: Buffer): Promise<Verdict> {
    const query = new URLSearchParams({ username, serverId: sessionHash(secret, (await this.key()).publicKey) })
    const url = `${this.sessionServer.replace(/\/+$/, '')}/session/minecraft/hasJoined?${query.toString()}`
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), redirect: 'error' })
      const body = await readBody(response)
      if (response.status === 204 || response.status === 403) return { ok: false, reason: 'unverified' }
      if (response.status !== 200) throw new Error(`it answered with status ${response.status}`)
      const { id, name, properties } = answerSchema.parse(JSON.parse(body))
      if (name.toLowerCase() !== username.toLowerCase()) return { ok: false, reason: 'unverified' }
      return { ok: true, profile: { id: dashedUuid(id), name, properties } }
    } catch (error) {
      this.log.warn({ player: username }, `The session server gave no usable answer: ${String(error)}`)
      return { ok: false, reason: 'authentication-down' }
    }
  }
}

async function readBody({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length
    if (size > MAX_ANSWER_BYTES) throw new Error(`its answer is longer than ${MAX_ANSWER_BYTES} bytes`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

/** The readers of bytes that keep no state of the game. */
import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { decodeCreativeStack } from '../../protocol/items/creative.ts'
import { readForwarding } from '../../protocol/login/velocity.ts'
import { frame, FrameSplitter, openFrame } from '../../protocol/wire/frames.ts'
import { encodeNbt, readNbt, tagOf } from '../../protocol/wire/nbt.ts'
import { ProtocolError, Reader } from '../../protocol/wire/reader.ts'
import { Writer } from '../../protocol/wire/writer.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import { BadPacket, encodePacket, MAX_BODY, readPackets } from '../../server/rcon/packets.ts'
import { asClientReads, creativeBytes, EVERY_COMPONENT } from '../protocol/stacks.ts'
import { mutateBytes, mutateTree, noise, pick, pieces, times, unlessRefused } from './mutate.ts'

const MAX_FRAME = 2048
const THRESHOLD = 16
export const SECRET = 'shared with the proxy'

/** However the stream is cut, the same packets come out, and none is over the limit. */
export function frames(random) {
  const packets = times(50, () => Buffer.concat([noise(random, 30), Buffer.alloc(random.int(1, 3) ** 5)]))
  const samples = packets.map((packet) => frame(packet, THRESHOLD))
  function read(parts) {
    const opened = []
    const receiveFrame = (contents) => opened.push(openFrame(contents, THRESHOLD, MAX_FRAME).rest())
    const splitter = new FrameSplitter({ maxFrameBytes: MAX_FRAME, receiveFrame })
    return { opened, whole: Boolean(unlessRefused(ProtocolError, () => parts.forEach((part) => splitter.push(part)))) }
  }
  return {
    next: () => mutateBytes(random, Buffer.concat(times(random.int(1, 2), () => pick(random, samples)))),
    feed(bytes) {
      const result = read([bytes])
      assert.deepEqual(read(pieces(random, bytes)), result)
      assert(result.opened.every(({ length }) => length <= MAX_FRAME))
      return result.whole
    },
  }
}

/** What was read is at most a few times as large as its bytes. */
export function nbt(random) {
  const samples = Object.values(EVERY_COMPONENT).map((value) => encodeNbt(tagOf({ value })))
  samples.push(
    ...['070000000201ff', '0b0000000100000007', '0c000000010000000000000007'].map((hex) => Buffer.from(hex, 'hex')),
  )
  return {
    next: () => mutateBytes(random, pick(random, samples)),
    feed(bytes) {
      const read = unlessRefused(ProtocolError, () => readNbt(new Reader(bytes)))
      if (read) assert(JSON.stringify(read.value).length <= 8 * bytes.length)
      return Boolean(read)
    },
  }
}

export const CREATIVE_STACKS = Object.entries(EVERY_COMPONENT).map(([key, value]) =>
  creativeBytes({ item: 'stone', count: 1, components: { [key]: value } }),
)

/** Items as creative clients send them, and as commands and files spell them. What is let in, a client can read. */
export function items(random) {
  const components = Object.entries(EVERY_COMPONENT)
  const donors = Object.values(EVERY_COMPONENT)
  return {
    next() {
      if (random.oneIn(2)) return mutateBytes(random, pick(random, CREATIVE_STACKS))
      const [key, value] = pick(random, components)
      return { [key]: mutateTree(random, value, donors) }
    },
    feed(input) {
      const read = Buffer.isBuffer(input)
        ? unlessRefused(ProtocolError, () => decodeCreativeStack(input))?.value.stack
        : canonicalComponents(input)
      if (read?.components) asClientReads(read.components)
      return Boolean(read?.components)
    },
  }
}

export const FORWARDED = new Writer()
  .varint(1)
  .string('127.0.0.1')
  .uuid('0a1b2c3d-0000-4000-8000-00000000000b')
  .string('Ola')
  .varint(1)
  .string('textures')
  .string('e30=')
  .bool(true)
  .string('c2ln')
  .finish()

/** The fields of a proxy's answer. */
export const signed = (body) =>
  Buffer.concat([Buffer.of(1, 1), createHmac('sha256', SECRET).update(body).digest(), body])

/** Half are spoilt before they are signed. Of those spoilt after, none may pass as anyone else. */
export function velocity(random) {
  const genuine = signed(FORWARDED)
  const { profile } = readForwarding(new Reader(genuine), SECRET)
  return {
    next: () =>
      random.oneIn(2)
        ? { bytes: signed(mutateBytes(random, FORWARDED)) }
        : { bytes: mutateBytes(random, genuine), forged: true },
    feed({ bytes, forged }) {
      const read = unlessRefused(ProtocolError, () => readForwarding(new Reader(bytes), SECRET))?.value
      if (read?.ok && forged) assert.deepEqual(read.profile, profile)
      return Boolean(read?.ok)
    },
  }
}

export function rcon(random) {
  const samples = [
    [3, 'password'],
    [2, 'list'],
    [2, 'say żółw'],
    [0, ''],
  ].map(([type, text], id) => encodePacket({ id, type, body: Buffer.from(text) }))
  async function read(parts) {
    const packets = []
    try {
      for await (const packet of readPackets(parts)) packets.push(packet)
      return { packets, whole: true }
    } catch (error) {
      if (!(error instanceof BadPacket)) throw error
      return { packets, whole: false }
    }
  }
  return {
    next: () => mutateBytes(random, Buffer.concat(times(random.int(1, 3), () => pick(random, samples)))),
    async feed(bytes) {
      const result = await read([bytes])
      assert.deepEqual(await read(pieces(random, bytes)), result)
      assert(result.packets.every(({ body }) => body.length <= MAX_BODY))
      return result.whole
    },
  }
}

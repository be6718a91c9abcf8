/** Source RCON: a length, an id and a type, each a little-endian int, then the body and two zero bytes. */

export const TYPE = { reply: 0, command: 2, verdict: 2, login: 3 } as const
/** The most body bytes in a packet, either way. */
export const MAX_BODY = 4096
/** The id, the type and the zeros. */
const OVERHEAD = 10

export interface Packet {
  readonly id: number
  readonly type: number
  readonly body: Buffer
}

export class BadPacket extends Error {}

/** Reads no further than its consumer has got. Throws a `BadPacket` for a length out of range. */
export async function* readPackets(chunks: AsyncIterable<Buffer>): AsyncIterable<Packet> {
  let pending = Buffer.alloc(0)
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk])
    while (pending.length >= 4) {
      const length = pending.readInt32LE(0)
      if (length < OVERHEAD || length > OVERHEAD + MAX_BODY) {
        throw new BadPacket(
          `it sent a packet of ${length} bytes, and ${OVERHEAD} to ${OVERHEAD + MAX_BODY} are allowed`,
        )
      }
      if (pending.length < 4 + length) break
      yield { id: pending.readInt32LE(4), type: pending.readInt32LE(8), body: pending.subarray(12, length + 2) }
      pending = pending.subarray(4 + length)
    }
  }
}

export function encodePacket({ id, type, body }: Packet): Buffer {
  const bytes = Buffer.alloc(4 + OVERHEAD + body.length)
  bytes.writeInt32LE(OVERHEAD + body.length, 0)
  bytes.writeInt32LE(id, 4)
  bytes.writeInt32LE(type, 8)
  body.copy(bytes, 12)
  return bytes
}

/** As in vanilla, a long reply is several packets with one id. No character is cut in two. */
export function encodeReply(id: number, text: string): Buffer {
  const packets: Buffer[] = []
  let rest = Buffer.from(text)
  do {
    let end = Math.min(rest.length, MAX_BODY)
    while (((rest[end] ?? 0) & 0xc0) === 0x80) end--
    packets.push(encodePacket({ id, type: TYPE.reply, body: rest.subarray(0, end) }))
    rest = rest.subarray(end)
  } while (rest.length > 0)
  return Buffer.concat(packets)
}

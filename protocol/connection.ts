import type { Socket } from 'node:net'
import type { Language, MessageArgs } from '../data/index.ts'
import type { Text } from '../world/ports.ts'
import { KeepAlive } from './keep-alive.ts'
import type { ListenOptions } from './options.ts'
import { RateLimit } from './rate-limit.ts'
import type { Recording } from './record/recorder.ts'
import type { Seat } from './seats.ts'
import type { Clientbound } from './wire/clientbound.ts'
import { encode } from './wire/codec.ts'
import { encryptionWith, frame, FrameSplitter, openFrame, type Encryption, type FrameSink } from './wire/frames.ts'
import { packetNames, type State } from './wire/layouts.ts'
import { ProtocolError, type Reader } from './wire/reader.ts'
import { encodeText, safeText } from './wire/text.ts'

const KIB = 1024
const MAX_PACKET = 64 * KIB
/** As sent, and once inflated. Play has room for a book of 100 full pages. */
const MAX_FRAME: Record<State, number> = {
  handshaking: 2 * KIB,
  status: 2 * KIB,
  login: 2 * KIB,
  configuration: MAX_PACKET,
  play: 384 * KIB,
}
/** Behind a proxy, the login holds the player's skin. */
const MAX_FORWARDED_LOGIN = 32 * KIB
/** The only packets that may pass MAX_PACKET. */
const LARGE_PACKETS = new Set(['edit_book', 'set_creative_slot'])
const BYTES_PER_SECOND = 1024 * KIB
const BURST_SECONDS = 4
/** How long a closed connection may take to read its last message. */
const LINGER_MS = 2000

/** Handles one packet, whose name is valid in the current state. The reader stands at its first field. */
export type PacketHandler = (name: string, reader: Reader) => void

/** One socket: framing, compression, encryption and limits. Whatever goes wrong in it ends only this connection. */
export class Connection implements FrameSink {
  /** The two differ while a change of state waits for the client's acknowledgement. */
  inbound: State = 'handshaking'
  outbound: State = 'handshaking'
  handler: PacketHandler | undefined
  /** Sees the first bytes before any framing, and returns true if it has dealt with the connection. */
  intercept: ((data: Buffer) => boolean) | undefined
  /** Negative until compression is on. */
  threshold = -1
  /** Known once the client has sent its settings. */
  language: Language | undefined
  /** For the log. */
  name: string | undefined
  open = true
  /** Its handshake says that another server sent it. */
  transferred = false
  ticket: string | undefined
  /** When the packet being handled arrived, by `performance.now()`. */
  receivedAt = 0
  readonly keepAlive = new KeepAlive()

  private readonly splitter = new FrameSplitter(this)
  private readonly packetRate: RateLimit
  private readonly byteRate = new RateLimit(BYTES_PER_SECOND, BYTES_PER_SECOND * BURST_SECONDS)
  private encryption: Encryption | undefined
  private queued: Buffer[] = []
  private queuedBytes = 0
  /** The login deadline, and later the time to linger. */
  private timer: NodeJS.Timeout

  constructor(
    private readonly socket: Socket,
    /** The socket's, until a proxy tells the player's. */
    public address: string,
    readonly seat: Seat,
    private readonly options: ListenOptions,
    private readonly recording?: Recording,
  ) {
    const { packetsPerSecond, loginSeconds } = options.limits
    this.packetRate = new RateLimit(packetsPerSecond, packetsPerSecond * BURST_SECONDS)
    this.timer = setTimeout(() => this.refuse('protocol-login-too-slow'), loginSeconds * 1000)
    socket.on('data', (data: Buffer) => this.receive(data))
    socket.on('error', (error) => options.log.debug({ player: this.name }, `Connection lost: ${error.message}`))
    socket.on('end', () => this.close())
    socket.on('close', () => {
      this.open = false
      clearTimeout(this.timer)
      recording?.close()
    })
  }

  get maxFrameBytes(): number {
    const forwarded = this.inbound === 'login' && this.options.velocitySecret !== undefined
    return forwarded ? MAX_FORWARDED_LOGIN : MAX_FRAME[this.inbound]
  }

  /** Bytes that wait for a flush, or for the client to read. */
  get backlog(): number {
    return this.queuedBytes + this.socket.writableLength
  }

  encrypt(secret: Buffer): void {
    this.flush()
    this.encryption = encryptionWith(secret)
  }

  enterPlay(handler: PacketHandler): void {
    clearTimeout(this.timer)
    this.inbound = 'play'
    this.handler = handler
  }

  private receive(data: Buffer): void {
    if (!this.open) return
    this.receivedAt = performance.now()
    try {
      const { intercept } = this
      this.intercept = undefined
      if (!intercept?.(data)) this.splitter.push(this.encryption?.decrypt(data) ?? data)
      if (this.inbound !== 'play') this.flush()
    } catch (error) {
      this.fail(error)
    }
  }

  receiveFrame(contents: Buffer): boolean {
    const reader = openFrame(contents, this.threshold, this.maxFrameBytes)
    const size = Math.max(contents.length, reader.remaining)
    if (!this.packetRate.allows(this.receivedAt) || !this.byteRate.allows(this.receivedAt, size)) {
      this.refuse('protocol-too-many-packets')
      return false
    }
    const id = reader.varint()
    const name = packetNames(this.inbound, 'toServer')[id]
    if (name === undefined) throw new ProtocolError(`there is no packet ${id} in the ${this.inbound} state`)
    if (size > MAX_PACKET && !LARGE_PACKETS.has(name)) throw new ProtocolError(`${name} has ${size} bytes`)
    this.recording?.received(this.inbound, name, reader.buffer.subarray(reader.offset))
    if (!this.handler) throw new ProtocolError(`${name} came out of turn`)
    this.handler(name, reader)
    return this.open
  }

  send<K extends keyof Clientbound>(key: K, fields: Clientbound[K]): void {
    this.sendPacket(encode(key, fields))
  }

  sendPacket(packet: Buffer): void {
    this.sendFrames(frame(packet, this.threshold))
  }

  /** Queues whole frames, which may be shared with other connections. */
  sendFrames(frames: Buffer): void {
    if (!this.open || frames.length === 0) return
    this.recording?.sent(this.outbound, frames, this.threshold)
    this.queued.push(frames)
    this.queuedBytes += frames.length
    if (this.queuedBytes > this.options.limits.unsentBytes) this.flush()
  }

  /** Writes all that is queued at once. */
  flush(): void {
    if (this.queuedBytes === 0) return
    const data = this.queued.length === 1 ? this.queued[0]! : Buffer.concat(this.queued, this.queuedBytes)
    this.queued = []
    this.queuedBytes = 0
    if (!this.open) return
    this.socket.write(this.encryption?.encrypt(data) ?? data)
    if (this.socket.writableLength > this.options.limits.unsentBytes) {
      this.options.log.info({ player: this.name }, 'Dropped a connection that does not read what it is sent')
      this.open = false
      this.socket.destroy()
    }
  }

  /** Call once a second. */
  stepKeepAlive(): void {
    const state = this.inbound
    if (!this.open || (state !== 'configuration' && state !== 'play')) return
    const due = this.keepAlive.step(state === this.outbound)
    if (due === 'timed-out') this.refuse('protocol-timed-out')
    else if (due !== undefined) {
      this.send(`${state}/keep_alive`, { keepAliveId: due })
      this.flush()
    }
  }

  /** One of our messages in the client's language, or in both while that is unknown. */
  message(key: string, args?: MessageArgs): string {
    const languages: Language[] = this.language ? [this.language] : ['pl', 'en']
    return languages.map((language) => this.options.messages.format(language, key, args)).join('\n')
  }

  /** Disconnects for a reason of the front end's own. */
  refuse(key: string, args?: MessageArgs): void {
    if (!this.open) return
    const level = this.name === undefined ? 'debug' : 'info'
    this.options.log[level]({ player: this.name }, `Disconnected: ${this.options.messages.format('en', key, args)}`)
    this.kick(this.message(key, args))
  }

  fail(error: unknown): void {
    if (error instanceof ProtocolError) return this.refuse('protocol-bad-packet', { reason: error.message })
    this.options.log.error({ err: error, player: this.name }, 'A connection failed')
    this.refuse('protocol-internal-error')
  }

  /** The states before login have no way to show a reason. */
  kick(reason: Text): void {
    try {
      if (this.outbound === 'login') this.send('login/disconnect', { reason: JSON.stringify(safeText(reason)) })
      if (this.outbound === 'configuration') this.send('configuration/disconnect', { reason: encodeText(reason) })
      if (this.outbound === 'play') this.send('play/kick_disconnect', { reason: encodeText(reason) })
    } finally {
      this.close()
    }
  }

  close(unframed?: Buffer): void {
    if (!this.release()) return
    if (unframed) this.socket.write(unframed)
    this.socket.end()
  }

  /**
   * Says no more, and leaves it to the client to hang up. Input is still read and discarded for a while: a reset could
   * overtake the last message. False if it had ended already.
   */
  release(): boolean {
    this.flush()
    if (!this.open) return false
    this.open = false
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.socket.destroy(), LINGER_MS)
    return true
  }
}

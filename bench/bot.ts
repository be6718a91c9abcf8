import minecraftData from 'minecraft-data'
import { connect, type Socket } from 'node:net'
import { frame, FrameSplitter, MAX_PACKET_BYTES, openFrame } from '../protocol/wire/frames.ts'
import type { Reader } from '../protocol/wire/reader.ts'
import { Writer } from '../protocol/wire/writer.ts'

export const VIEW_DISTANCE = 8

type State = 'handshaking' | 'login' | 'configuration' | 'play'
type Flow = 'toClient' | 'toServer'
type PacketType = [string, [{ type: [string, { mappings: Record<string, string> }] }]]
type Protocol = Record<State, Record<Flow, { types: { packet: PacketType } }>>
export type Point = readonly [x: number, y: number, z: number]

/** A game version's packet names by id. The few packets that bots use are laid out alike in both versions. */
export class Dialect {
  readonly protocolVersion: number
  private readonly protocol: Protocol
  private readonly tables = new Map<string, string[]>()

  constructor(version: string) {
    const data = minecraftData(version)
    this.protocolVersion = data.version.version!
    this.protocol = data.protocol as Protocol
  }

  names(state: State, flow: Flow): string[] {
    let names = this.tables.get(state + flow)
    if (!names) {
      this.tables.set(state + flow, (names = []))
      const { mappings } = this.protocol[state][flow].types.packet[1][0].type[1]
      for (const [id, name] of Object.entries(mappings)) names[Number(id)] = name
    }
    return names
  }
}

/** A client light enough for a hundred to share a core. It counts chunks without reading them. */
export class Bot {
  readonly maxFrameBytes = MAX_PACKET_BYTES
  /** Received in the present world. */
  chunks = 0
  worlds = 0
  teleports = 0
  windows = 0
  /** Where the server last put the bot, and where the bot last said it was. */
  placed: Point = [0, 0, 0]
  position: Point = [0, 0, 0]
  /** The fields of each `update_time`, with when it came. */
  times: { atMs: number; fields: Buffer }[] = []
  /** The chat so far, as undecoded NBT. */
  chat = ''
  private state: State = 'handshaking'
  private threshold = -1
  private readonly socket: Socket
  private wake = () => {}
  private failure: Error | undefined

  constructor(
    private readonly dialect: Dialect,
    port: number,
    private readonly name: string,
  ) {
    const splitter = new FrameSplitter(this)
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true })
    this.socket.on('data', (data: Buffer) => (splitter.push(data), this.wake()))
    this.socket.on('error', (error) => (this.failure ??= error))
    this.socket.on('close', () => ((this.failure ??= new Error(`${name} was disconnected`)), this.wake()))
    this.send('set_protocol', (w) =>
      w
        .varint(dialect.protocolVersion)
        .string('127.0.0.1')
        .i16((port << 16) >> 16)
        .varint(2),
    )
    this.state = 'login'
    this.send('login_start', (w) => w.string(name).bytes(Buffer.alloc(16)))
  }

  /** Throws if the connection has ended. */
  check(): void {
    if (this.failure) throw this.failure
  }

  /** One wait at a time. */
  async until(holds: () => boolean): Promise<void> {
    for (this.check(); !holds(); this.check()) await new Promise<void>((resolve) => (this.wake = resolve))
  }

  send(name: string, write?: (writer: Writer) => unknown): void {
    const writer = new Writer().varint(this.dialect.names(this.state, 'toServer').indexOf(name))
    write?.(writer)
    this.socket.write(frame(writer.finish(), this.threshold))
  }

  command(line: string): void {
    this.send('chat_command', (w) => w.string(line))
  }

  moveTo(position: Point): void {
    const fields = Buffer.alloc(25)
    position.forEach((value, axis) => fields.writeDoubleBE(value, axis * 8))
    fields[24] = 1 // On the ground.
    this.position = position
    this.send('position', (w) => w.bytes(fields))
  }

  leave(): void {
    this.socket.destroy()
  }

  receiveFrame(contents: Buffer): boolean {
    const reader = openFrame(contents, this.threshold, MAX_PACKET_BYTES)
    const name = this.dialect.names(this.state, 'toClient')[reader.varint()]!
    if (name.endsWith('disconnect')) this.failure ??= new Error(`${this.name} was kicked: ${reader.rest().toString()}`)
    else if (name === 'keep_alive') this.send(name, (w) => w.bytes(reader.rest()))
    else if (this.state === 'play') this.play(name, reader)
    else this.logIn(name, reader)
    return true
  }

  private sendSettings(): void {
    this.send('settings', (w) => w.string('en_us').bytes(Buffer.of(VIEW_DISTANCE, 0, 1, 0x7f, 1, 0, 1, 0)))
  }

  private logIn(name: string, reader: Reader): void {
    switch (name) {
      case 'compress':
        this.threshold = reader.varint()
        return
      case 'success':
        this.send('login_acknowledged')
        this.state = 'configuration'
        return this.sendSettings()
      case 'select_known_packs':
        return this.send(name, (w) => w.bytes(reader.rest()))
      case 'finish_configuration':
        this.send(name)
        this.state = 'play'
    }
  }

  private play(name: string, reader: Reader): void {
    switch (name) {
      case 'login':
      case 'respawn':
        this.worlds++
        this.chunks = 0
        // The peer reads the view distance only in play.
        if (name === 'login') this.sendSettings()
        return
      case 'position': {
        const teleportId = reader.varint()
        const fields = reader.rest()
        this.placed = [fields.readDoubleBE(0), fields.readDoubleBE(8), fields.readDoubleBE(16)]
        this.teleports++
        return this.send('teleport_confirm', (w) => w.varint(teleportId))
      }
      case 'map_chunk':
        this.chunks++
        return
      case 'window_items':
        // Window 0 is the inventory.
        if (reader.varint() > 0) this.windows++
        return
      case 'chunk_batch_finished':
        return this.send('chunk_batch_received', (w) => w.f32(64))
      case 'update_time':
        return void this.times.push({ atMs: performance.now(), fields: Buffer.from(reader.rest()) })
      case 'system_chat':
        this.chat += reader.rest().toString()
    }
  }
}

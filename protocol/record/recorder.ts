/** Writes connections to text files, one packet a line. docs/protocol.md has the format. */
import { createWriteStream, mkdirSync, type WriteStream } from 'node:fs'
import { join } from 'node:path'
import type { Logger } from 'pino'
import { GAME_VERSION, PROTOCOL_VERSION } from '../../data/index.ts'
import { MAX_PACKET_BYTES, openFrame } from '../wire/frames.ts'
import { packetNames, type State } from '../wire/layouts.ts'
import { Reader } from '../wire/reader.ts'
import { withoutSecrets, type Sender } from './secrets.ts'

const MIB = 1024 * 1024
/** `files` and `totalBytes` count one run of the server. */
const LIMITS = { fileBytes: 16 * MIB, totalBytes: 256 * MIB, files: 1000 }

export interface Recording {
  received(state: State, name: string, fields: Buffer): void
  sent(state: State, frames: Buffer, threshold: number): void
  close(): void
}

export class Recorder {
  private files = 0
  private totalBytes = 0
  private readonly writing = new Map<WriteStream, Promise<void>>()

  constructor(
    private readonly folder: string,
    private readonly log: Logger,
    private readonly limits = LIMITS,
  ) {
    mkdirSync(folder, { recursive: true })
  }

  /** The file appears with the connection's first packet. */
  begin(): Recording {
    let file: WriteStream | undefined
    let size = 0
    let stopped = false
    const close = () => {
      stopped = true
      file?.end()
    }
    const add = (sender: Sender, state: State, name: string, fields: Buffer) => {
      if (stopped) return
      file ??= this.create()
      if (!file?.writable) return close()
      const kept = withoutSecrets(sender, state, name, fields)
      const head = `${sender} ${state} ${name}`
      const line = `${kept ? `${head} ${kept.toString('hex')}`.trimEnd() : `# ${head}: left out`}\n`
      size += line.length
      this.totalBytes += line.length
      const fits = size <= this.limits.fileBytes && this.totalBytes <= this.limits.totalBytes
      file.write(fits ? line : '# The size limit was reached.\n')
      if (!fits) close()
    }
    return {
      received: (state, name, fields) => add('client', state, name, fields),
      sent(state, frames, threshold) {
        for (const reader = new Reader(frames); reader.remaining > 0 && !stopped;) {
          const packet = openFrame(reader.bytes(reader.varint()), threshold, MAX_PACKET_BYTES)
          add('server', state, packetNames(state, 'toClient')[packet.varint()]!, packet.rest())
        }
      },
      close,
    }
  }

  /** Ends every file, and waits until it is written. */
  async close(): Promise<void> {
    for (const file of this.writing.keys()) file.end()
    await Promise.all(this.writing.values())
  }

  private create(): WriteStream | undefined {
    if (this.files >= this.limits.files || this.totalBytes >= this.limits.totalBytes) return undefined
    const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-${++this.files}.txt`
    const file = createWriteStream(join(this.folder, name), { flags: 'wx' })
    file.on('error', (error) => this.log.warn(`Could not record a connection: ${error.message}`))
    const closed = new Promise<void>((resolve) => file.on('close', resolve))
    this.writing.set(
      file,
      closed.then(() => void this.writing.delete(file)),
    )
    file.write(`# Minecraft ${GAME_VERSION}, protocol ${PROTOCOL_VERSION}\n`)
    return file
  }
}

import type { BossBar } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { begin } from '../wire/codec.ts'
import { encodeText } from '../wire/text.ts'
import { unpooled, type Writer } from '../wire/writer.ts'

const MAX_BARS = 16
const ACTIONS = { add: 0, remove: 1, progress: 2, title: 3, style: 4 }
const COLOURS: readonly BossBar['colour'][] = ['pink', 'blue', 'red', 'green', 'yellow', 'purple', 'white']
const NO_NOTCHES = 0
/** No darkened sky, music or fog. */
const NO_FLAGS = 0

interface Shown {
  /** Serves as its UUID. */
  readonly serial: number
  readonly title: Buffer
  readonly progress: number
  readonly colour: number
}

/** A client keeps its bars from world to world, and fails on a change to one that it does not have. */
export class BossBarSync {
  private readonly believed = new Map<string, Shown>()
  private serials = 0

  constructor(private readonly connection: Connection) {}

  show(all: readonly BossBar[]): void {
    const bars = all.slice(0, MAX_BARS)
    for (const [id, shown] of this.believed) {
      if (bars.some((bar) => bar.id === id)) continue
      this.send(shown, 'remove')
      this.believed.delete(id)
    }
    for (const bar of bars) this.showOne(bar)
  }

  private showOne(bar: BossBar): void {
    const old = this.believed.get(bar.id)
    const title = unpooled(encodeText(bar.title))
    const progress = Math.min(Math.max(bar.progress || 0, 0), 1)
    const colour = COLOURS.indexOf(bar.colour)
    const shown = { serial: old?.serial ?? ++this.serials, title, progress, colour }
    if (!old)
      this.send(shown, 'add', (w) => w.bytes(title).f32(progress).varint(colour).varint(NO_NOTCHES).u8(NO_FLAGS))
    if (old && old.progress !== progress) this.send(shown, 'progress', (w) => w.f32(progress))
    if (old && !old.title.equals(title)) this.send(shown, 'title', (w) => w.bytes(title))
    if (old && old.colour !== colour) this.send(shown, 'style', (w) => w.varint(colour).varint(NO_NOTCHES))
    this.believed.set(bar.id, shown)
  }

  private send({ serial }: Shown, action: keyof typeof ACTIONS, fill?: (writer: Writer) => unknown): void {
    const writer = begin('play/boss_bar').i32(0).i32(0).i32(0).i32(serial).varint(ACTIONS[action])
    fill?.(writer)
    this.connection.sendPacket(writer.finish())
  }
}

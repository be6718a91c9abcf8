import type { SidebarView } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import { begin } from '../wire/codec.ts'
import { encodeText } from '../wire/text.ts'
import { unpooled } from '../wire/writer.ts'

const OBJECTIVE = 'sidebar'
/** A client draws no more. */
const MAX_LINES = 15
const SIDEBAR_SLOT = 1
const ACTIONS = { add: 0, remove: 1, update: 2 }
const INTEGER_SCORES = 0
const BLANK_NUMBERS = 0

const holderOf = (line: number) => `line${line}`

/** One objective with its numbers hidden. Each line is a score that has a display name; the highest is on top. */
export class SidebarSync {
  /** The encoded texts that the client has. It keeps its scoreboard from world to world. */
  private believed: { title: Buffer; lines: Buffer[] } | undefined

  constructor(private readonly connection: Connection) {}

  show(sidebar: SidebarView | undefined): void {
    if (!sidebar) return this.hide()
    const { connection, believed } = this
    const title = unpooled(encodeText(sidebar.title))
    const lines = sidebar.lines.slice(0, MAX_LINES).map((line) => unpooled(encodeText(line)))
    if (!believed?.title.equals(title)) this.sendTitle(believed ? 'update' : 'add', title)
    lines.forEach((line, i) => believed?.lines[i]?.equals(line) || this.sendLine(i, line))
    for (let i = lines.length; i < (believed?.lines.length ?? 0); i++) {
      connection.send('play/reset_score', { entity_name: holderOf(i), objective_name: OBJECTIVE })
    }
    if (!believed) connection.send('play/scoreboard_display_objective', { position: SIDEBAR_SLOT, name: OBJECTIVE })
    this.believed = { title, lines }
  }

  private hide(): void {
    if (this.believed) this.connection.sendPacket(objectivePacket('remove').finish())
    this.believed = undefined
  }

  private sendTitle(action: 'add' | 'update', title: Buffer): void {
    const writer = objectivePacket(action).bytes(title).varint(INTEGER_SCORES)
    this.connection.sendPacket(writer.bool(true).varint(BLANK_NUMBERS).finish())
  }

  private sendLine(line: number, text: Buffer): void {
    const writer = begin('play/scoreboard_score').string(holderOf(line)).string(OBJECTIVE)
    writer.varint(MAX_LINES - line)
    this.connection.sendPacket(writer.bool(true).bytes(text).bool(false).finish())
  }
}

function objectivePacket(action: keyof typeof ACTIONS) {
  return begin('play/scoreboard_objective').string(OBJECTIVE).u8(ACTIONS[action])
}

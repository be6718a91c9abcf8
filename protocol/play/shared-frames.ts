import type { CommandNode, ListedPlayer } from '../../survival/ports.ts'
import type { Text, WorldEvent, WorldView } from '../../world/ports.ts'
import { encode } from '../wire/codec.ts'
import { frame, frameAll } from '../wire/frames.ts'
import { encodeText } from '../wire/text.ts'
import { ColumnFrames } from './columns.ts'
import { encodeCommands } from './command-tree.ts'
import { encodeEvent } from './events.ts'
import { encodePlayerList } from './player-list.ts'

/** Encodes once what many clients are sent. Broadcasts reach the clients in turn, so the last one is all it keeps. */
export class SharedFrames {
  readonly columns: ColumnFrames
  private readonly trees = new WeakMap<readonly CommandNode[], Buffer>()
  private lastEvent: { event: WorldEvent; frames: Buffer } | undefined
  private lastList: { change: string; players: readonly ListedPlayer[]; frames: Buffer } | undefined
  private lastMessage: { text: Text; isActionBar: boolean; frames: Buffer } | undefined

  constructor(private readonly threshold: number) {
    this.columns = new ColumnFrames(threshold)
  }

  event(event: WorldEvent, world: WorldView): Buffer {
    if (this.lastEvent?.event !== event) {
      this.lastEvent = { event, frames: frameAll(encodeEvent(event, world), this.threshold) }
    }
    return this.lastEvent.frames
  }

  /** An event refers to live entities, so its frames must not outlast the tick. */
  endTick(): void {
    this.lastEvent = undefined
  }

  commands(roots: readonly CommandNode[]): Buffer {
    let tree = this.trees.get(roots)
    if (!tree) this.trees.set(roots, (tree = frame(encodeCommands(roots), this.threshold)))
    return tree
  }

  playerList(change: 'add' | 'update', players: readonly ListedPlayer[]): Buffer {
    const last = this.lastList
    const alike = last?.change === change && last.players.length === players.length
    if (alike && players.every((player, i) => player === last.players[i])) return last.frames
    const frames = frameAll(encodePlayerList(change, players), this.threshold)
    this.lastList = { change, players: [...players], frames }
    return frames
  }

  message(text: Text, isActionBar: boolean): Buffer {
    const last = this.lastMessage
    if (last?.text === text && last.isActionBar === isActionBar) return last.frames
    const frames = frame(encode('play/system_chat', { content: encodeText(text), isActionBar }), this.threshold)
    this.lastMessage = { text, isActionBar, frames }
    return frames
  }
}

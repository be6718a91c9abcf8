import type { ArgumentParser, CommandNode } from '../../survival/ports.ts'
import { begin } from '../wire/codec.ts'
import type { Writer } from '../wire/writer.ts'

export const PARSER_IDS: Record<ArgumentParser['type'], number> = {
  integer: 3,
  word: 5,
  greedy: 5,
  entity: 6,
  game_profile: 7,
  block_pos: 8,
  vec3: 10,
  block_state: 12,
  block_predicate: 13,
  item_stack: 14,
  item_predicate: 15,
  rotation: 29,
  gamemode: 42,
  time: 43,
}

const FLAGS = { literal: 0x01, argument: 0x02, executable: 0x04, suggestions: 0x10 }

export function encodeCommands(roots: readonly CommandNode[]): Buffer {
  // The root is node 0. A Map's iterator also visits what is added meanwhile.
  const indexes = new Map<CommandNode, number>()
  const number = (nodes: readonly CommandNode[]) => {
    for (const node of nodes) if (!indexes.has(node)) indexes.set(node, indexes.size + 1)
  }
  number(roots)
  for (const node of indexes.keys()) number(node.children)

  const writer = begin('play/declare_commands').varint(indexes.size + 1)
  const writeHead = (flags: number, children: readonly CommandNode[]) => {
    writer.u8(flags).varint(children.length)
    for (const child of children) writer.varint(indexes.get(child)!)
  }
  writeHead(0, roots)
  for (const { name, parser, askServer, executable, children } of indexes.keys()) {
    const kind = parser ? FLAGS.argument | (askServer ? FLAGS.suggestions : 0) : FLAGS.literal
    writeHead(kind | (executable ? FLAGS.executable : 0), children)
    writer.string(name)
    if (parser) writeParser(writer, parser)
    if (parser && askServer) writer.string('minecraft:ask_server')
  }
  return writer.varint(0).finish()
}

function writeParser(writer: Writer, parser: ArgumentParser): void {
  writer.varint(PARSER_IDS[parser.type])
  if (parser.type === 'word') writer.varint(0)
  else if (parser.type === 'greedy') writer.varint(2)
  else if (parser.type === 'time') writer.i32(parser.min)
  else if (parser.type === 'entity') writer.u8((parser.single ? 1 : 0) | (parser.playersOnly ? 2 : 0))
  else if (parser.type === 'integer') {
    const { min, max } = parser
    writer.u8((min === undefined ? 0 : 1) | (max === undefined ? 0 : 2))
    for (const bound of [min, max]) {
      if (bound !== undefined) writer.i32(Math.min(Math.max(bound, -(2 ** 31)), 2 ** 31 - 1))
    }
  }
}

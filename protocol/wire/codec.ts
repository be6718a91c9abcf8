/** Typed packet codecs. ProtoDef compiles each from its layout when it is first used. */
import { createRequire } from 'node:module'
import type { Clientbound, HandWritten } from './clientbound.ts'
import { packetLayouts, packetNames, type Flow, type Layout, type State } from './layouts.ts'
import { READERS, WRITERS, type Read, type SizeOf, type Write } from './primitives.ts'
import { ProtocolError, type Reader } from './reader.ts'
import type { Serverbound } from './serverbound.ts'
import { varintSize, writeVarint, Writer } from './writer.ts'

interface Compiler<F> {
  addNativeType(name: string, implementation: unknown): void
  addTypesToCompile(layouts: Record<string, Layout>): void
  generate(): string
  compile(code: string): { packet: F }
}

// The package's main module would also load a JSON Schema validator, which we have no use for.
const { ReadCompiler, WriteCompiler, SizeOfCompiler } = createRequire(import.meta.url)('protodef/src/compiler.js') as {
  ReadCompiler: new () => Compiler<Read>
  WriteCompiler: new () => Compiler<Write<unknown>>
  SizeOfCompiler: new () => Compiler<SizeOf<unknown>>
}

const split = (key: string) => key.split('/') as [State, string]

function compile<F>(compiler: Compiler<F>, key: string, flow: Flow, natives: [string, unknown][]): F {
  const [state, name] = split(key)
  for (const [type, implementation] of natives) compiler.addNativeType(type, implementation)
  compiler.addTypesToCompile(packetLayouts(state, flow, name, new Set(natives.map(([type]) => type))))
  return compiler.compile(compiler.generate()).packet
}

const ids = new Map<string, number>()

function idOf(key: string): number {
  let id = ids.get(key)
  if (id === undefined) {
    const [state, name] = split(key)
    id = packetNames(state, 'toClient').indexOf(name)
    if (id < 0) throw new Error(`Unknown packet ${key}`)
    ids.set(key, id)
  }
  return id
}

const encoders = new Map<string, { write: Write<unknown>; sizeOf: SizeOf<unknown> }>()

function compileEncoder(key: string) {
  const natives = (part: 0 | 1) => Object.entries(WRITERS).map(([type, pair]): [string, unknown] => [type, pair[part]])
  const encoder = {
    write: compile(new WriteCompiler(), key, 'toClient', natives(0)),
    sizeOf: compile(new SizeOfCompiler(), key, 'toClient', natives(1)),
  }
  encoders.set(key, encoder)
  return encoder
}

/** A packet's id and fields, not yet framed. Throws on a value that does not fit its field. */
export function encode<K extends keyof Clientbound>(key: K, fields: Clientbound[K]): Buffer {
  const { write, sizeOf } = encoders.get(key) ?? compileEncoder(key)
  const id = idOf(key)
  const packet = Buffer.allocUnsafe(varintSize(id) + sizeOf(fields))
  const end = write(fields, packet, writeVarint(id, packet, 0))
  if (end !== packet.length) throw new Error(`${key} filled ${end} of its ${packet.length} bytes`)
  return packet
}

/** Begins a packet whose fields the caller writes. */
export function begin(key: HandWritten, expectedSize?: number): Writer {
  return new Writer(expectedSize).varint(idOf(key))
}

const decoders = new Map<string, Read>()

/** Reads all that is left of a packet. Only the shape is checked: enums and ranges are for the caller. */
export function decode<K extends keyof Serverbound>(key: K, reader: Reader): Serverbound[K] {
  let read = decoders.get(key)
  if (!read) decoders.set(key, (read = compile(new ReadCompiler(), key, 'toServer', Object.entries(READERS))))
  let result: ReturnType<Read>
  try {
    result = read(reader.buffer, reader.offset)
  } catch (error) {
    throw error instanceof ProtocolError ? error : new ProtocolError(`${split(key)[1]} is malformed`)
  }
  reader.bytes(result.size)
  reader.end()
  return result.value as Serverbound[K]
}

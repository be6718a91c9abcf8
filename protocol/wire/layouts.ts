/** Packet ids and layouts, from a private copy of minecraft-data's protocol.json. */
import { readGameTable } from '../../data/index.ts'

export type State = 'handshaking' | 'status' | 'login' | 'configuration' | 'play'
export type Flow = 'toClient' | 'toServer'

/** A ProtoDef type: a name, or a kind with its arguments. */
export type Layout = string | readonly [kind: string, args: unknown]
type Layouts = Record<string, Layout>
type Protocol = { types: Layouts } & Record<State, Record<Flow, { types: Layouts }>>

interface Field {
  name: string
  type: Layout
}

let protocol: Protocol | undefined
const load = () => (protocol ??= readGameTable<Protocol>('protocol'))

const argsOf = <T>(layout: Layout | undefined) => (layout as readonly [string, T])[1]

function mapperNames(mapper: Layout | undefined): string[] {
  const names: string[] = []
  for (const [id, name] of Object.entries(argsOf<{ mappings: Record<string, string> }>(mapper).mappings)) {
    names[Number(id)] = name
  }
  return names
}

const envelope = (state: State, flow: Flow) => argsOf<[id: Field, body: Field]>(load()[state][flow].types.packet)

const names: Record<Flow, Partial<Record<State, readonly string[]>>> = { toClient: {}, toServer: {} }

/** By id. */
export function packetNames(state: State, flow: Flow): readonly string[] {
  return (names[flow][state] ??= mapperNames(envelope(state, flow)[0].type))
}

/** The item component types, by id. */
export function componentNames(): string[] {
  return mapperNames(load().types.SlotComponentType)
}

export function particleTakesOptions(name: string): boolean {
  const [, options] = argsOf<[type: Field, options: Field]>(load().types.Particle)
  return (argsOf<{ fields: Layouts }>(options.type).fields[name] ?? 'void') !== 'void'
}

/**
 * A packet's layout, under the name `packet`, and the named types that it refers to, short of those in `provided`.
 * Enums and flag sets become their plain numbers, because the library writes a name that it does not know as 0.
 */
export function packetLayouts(state: State, flow: Flow, name: string, provided: ReadonlySet<string>): Layouts {
  const known = { ...load().types, ...load()[state][flow].types }
  const used: Layouts = {}
  const visit = (layout: Layout): Layout => {
    if (typeof layout === 'string') {
      const definition = known[layout]
      if (definition && definition !== 'native' && !provided.has(layout)) used[layout] ??= visit(definition)
      return layout
    }
    const [kind, args] = layout
    if (kind === 'mapper' || kind === 'bitflags') return (args as Field).type
    if (kind === 'option') return [kind, visit(args as Layout)]
    if (kind === 'array') return [kind, { ...(args as Field), type: visit((args as Field).type) }]
    if (kind === 'container') return [kind, (args as Field[]).map((field) => ({ ...field, type: visit(field.type) }))]
    return layout
  }
  used.packet = visit(argsOf<{ fields: Layouts }>(envelope(state, flow)[1].type).fields[name]!)
  return used
}

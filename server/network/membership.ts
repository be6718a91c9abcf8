import { hostname } from 'node:os'
import { LOBBY_ID } from '../../island/index.ts'
import type { Coordination, NodeInfo } from '../../storage/index.ts'
import { type Settings, SettingsError } from '../settings/index.ts'

const LOOK_MS = 1000
/** A node that has renewed its lease within this time, after as long a watch, is alive. */
const ALIVE_MS = 3000
const EVERY_ADDRESS = ['', '0.0.0.0', '::']

/** This process's place in a network. */
export interface Membership {
  readonly coordination: Coordination
  readonly node: NodeInfo
  /** Where clients reach it, if not at the port that it listens on. */
  readonly publicPort: number | undefined
  /** Only one node saves the lobby. The others have a copy of it. */
  readonly savesLobby: boolean
}

/** Who this process says it is. Throws a `SettingsError` if the settings do not tell. */
export function identityOf({ cluster, server }: Settings, id: string): Pick<Membership, 'node' | 'publicPort'> {
  const { role, publicAddress } = cluster
  if (role === '') throw new SettingsError('A server with --database needs --role lobby or --role islands.')
  const [, given, port] = /^\[?(.*?)]?(?::(\d+))?$/.exec(publicAddress)!
  const host = given || (EVERY_ADDRESS.includes(server.host) ? hostname() : server.host)
  const publicPort = port ? Number(port) : undefined
  const shownPort = publicPort ?? server.port
  return { node: { id, role, host, name: cluster.name || `${host}:${shownPort || id.slice(0, 8)}` }, publicPort }
}

/** Enters the network. A lobby server waits for the lease of a dead one to run out, so as to go on with its lobby. */
export async function enterNetwork(
  coordination: Coordination,
  identity: Pick<Membership, 'node' | 'publicPort'>,
  { leaseSeconds }: Settings['cluster'],
  sleep: (ms: number) => Promise<unknown>,
): Promise<Membership> {
  const { node } = identity
  const membership = (savesLobby: boolean) => ({ coordination, ...identity, savesLobby })
  await coordination.enter(node)
  if (node.role !== 'lobby') return membership(false)
  const leaseMs = leaseSeconds * 1000
  for (let waited = 0; ; waited += LOOK_MS) {
    const nodes = await coordination.beat({
      draining: true,
      port: 0,
      endAfterMs: waited >= leaseMs ? leaseMs : undefined,
    })
    const { holders } = await coordination.exchange({ send: [], release: [], claim: [{ key: LOBBY_ID, ask: false }] })
    const holder = nodes?.find(({ id }) => id === holders[0]?.[1])
    if (holder?.id === node.id) return membership(true)
    if (!nodes || (holder && waited >= ALIVE_MS && holder.silentFor < ALIVE_MS - LOOK_MS)) return membership(false)
    await sleep(LOOK_MS)
  }
}

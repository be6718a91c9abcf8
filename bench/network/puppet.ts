import { offlineUuid } from '../../protocol/index.ts'
import type { Intent, PlayerClient, Transfer } from '../../survival/ports.ts'

export type Puppet = PlayerClient & { readonly intents: Intent[] }

const ignore = () => undefined

/** A client without a socket, which is shown everything and looks at nothing. */
export function puppet(name: string, ticket: string | undefined, follow: (to: Transfer) => void): Puppet {
  const intents: Intent[] = []
  const client = {
    intents,
    profile: { id: offlineUuid(name), name, properties: [] },
    options: { locale: 'en_us', skinParts: 0, leftHanded: false },
    ...{ connected: true, behind: false, latency: 0, address: '127.0.0.1', ticket, transferred: ticket !== undefined },
    nextIntent: () => intents.shift(),
    enterWorld: () => intents.push({ kind: 'loaded' }),
    kick: () => (client.connected = false),
    transfer: (to: Transfer) => ((client.connected = false), follow(to)),
  }
  return new Proxy(client, {
    get: (own, key): unknown => (key in own ? Reflect.get(own, key) : ignore),
  }) as unknown as Puppet
}

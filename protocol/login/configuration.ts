import type { Profile } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import type { FrontEnd } from '../front-end.ts'
import { NetworkClient } from '../play/client.ts'
import { DEFAULT_PREFERENCES, takePreferences } from '../preferences.ts'
import { decode } from '../wire/codec.ts'
import { ProtocolError } from '../wire/reader.ts'

/** Leads a client from login to play. Packets that are not named here are skipped. */
export function configure(connection: Connection, frontEnd: FrontEnd, profile: Profile): void {
  const { host, configuration } = frontEnd
  let preferences = DEFAULT_PREFERENCES
  connection.inbound = 'configuration'
  connection.sendFrames(configuration.greeting)
  connection.handler = (name, reader) => {
    const finished = connection.outbound === 'play'
    switch (name) {
      case 'settings':
        preferences = takePreferences(connection, decode('configuration/settings', reader))
        break
      case 'keep_alive':
        connection.keepAlive.answered(decode('configuration/keep_alive', reader).keepAliveId)
        break
      case 'select_known_packs':
        decode('configuration/select_known_packs', reader)
        if (finished) throw new ProtocolError(`${name} came out of turn`)
        connection.sendFrames(configuration.registries)
        connection.sendFrames(configuration.finish(host.tags()))
        connection.outbound = 'play'
        break
      case 'finish_configuration':
        reader.end()
        if (!finished) throw new ProtocolError(`${name} came out of turn`)
        host.join(new NetworkClient(connection, frontEnd, profile, preferences))
        break
    }
  }
}

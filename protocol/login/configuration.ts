import type { Profile } from '../../survival/ports.ts'
import type { Connection } from '../connection.ts'
import type { FrontEnd } from '../front-end.ts'
import type { Tags } from '../options.ts'
import { NetworkClient } from '../play/client.ts'
import { DEFAULT_PREFERENCES, takePreferences } from '../preferences.ts'
import { decode } from '../wire/codec.ts'
import { ProtocolError } from '../wire/reader.ts'
import { readTicket, TICKET_COOKIE } from './ticket.ts'

/** Leads a client from login to play. Packets that are not named here are skipped. */
export function configure(connection: Connection, frontEnd: FrontEnd, profile: Profile): void {
  const { host, configuration } = frontEnd
  let preferences = DEFAULT_PREFERENCES
  let tags: Tags | undefined
  connection.inbound = 'configuration'
  // A client answers in order, so the ticket is here before the configuration ends.
  if (connection.transferred) connection.send('configuration/cookie_request', { cookie: TICKET_COOKIE })
  connection.sendFrames(configuration.greeting)
  connection.handler = (name, reader) => {
    switch (name) {
      case 'settings':
        preferences = takePreferences(connection, decode('configuration/settings', reader))
        break
      case 'keep_alive':
        connection.keepAlive.answered(decode('configuration/keep_alive', reader).keepAliveId)
        break
      case 'cookie_response':
        if (connection.transferred) connection.ticket ??= readTicket(reader)
        break
      case 'select_known_packs':
        decode('configuration/select_known_packs', reader)
        if (tags) throw new ProtocolError(`${name} came out of turn`)
        connection.sendFrames(configuration.registries)
        tags = host.tags()
        connection.sendFrames(configuration.finish(tags))
        connection.outbound = 'play'
        break
      case 'finish_configuration':
        reader.end()
        if (!tags) throw new ProtocolError(`${name} came out of turn`)
        host.join(new NetworkClient(connection, frontEnd, profile, preferences, tags))
        break
    }
  }
}

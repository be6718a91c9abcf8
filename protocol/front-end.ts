import type { Authenticator } from './login/authenticator.ts'
import type { ConfigurationFrames } from './login/configuration-frames.ts'
import type { GameHost, ListenOptions } from './options.ts'
import type { SharedFrames } from './play/shared-frames.ts'

/** What the connections of one listener have in common. */
export interface FrontEnd {
  readonly options: ListenOptions
  readonly host: GameHost
  readonly authenticator: Authenticator
  readonly configuration: ConfigurationFrames
  readonly frames: SharedFrames
}

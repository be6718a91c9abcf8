import { languageOfLocale } from '../data/index.ts'
import type { ClientOptions } from '../survival/ports.ts'
import type { Connection } from './connection.ts'
import { atMost } from './wire/reader.ts'
import type { Settings } from './wire/serverbound.ts'

export interface Preferences {
  readonly options: ClientOptions
  /** In chunks. */
  readonly viewDistance: number
}

/** For a client that has sent no settings yet. */
export const DEFAULT_PREFERENCES: Preferences = {
  options: { locale: 'en_us', skinParts: 0x7f, leftHanded: false },
  viewDistance: Infinity,
}

/** Also sets the language of the connection's own messages. */
export function takePreferences(connection: Connection, settings: Settings): Preferences {
  const locale = atMost(16, settings.locale)
  connection.language = languageOfLocale(locale)
  return {
    options: { locale, skinParts: settings.skinParts & 0x7f, leftHanded: settings.mainHand === 0 },
    viewDistance: Math.max(2, settings.viewDistance),
  }
}

/** The cookie that a client carries from one server to the next. */
import type { Reader } from '../wire/reader.ts'

export const TICKET_COOKIE = 'wyspa:ticket'
/** The game's limit on a cookie. */
export const MAX_TICKET_BYTES = 5120

/** Reads a `cookie_response`. Undefined if the client has no ticket, or speaks of another cookie. */
export function readTicket(reader: Reader): string | undefined {
  const key = reader.string()
  const value = reader.bool() ? reader.bytes(reader.count(MAX_TICKET_BYTES)) : undefined
  reader.end()
  return key === TICKET_COOKIE ? value?.toString() : undefined
}

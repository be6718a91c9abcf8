const DATE = /^(\d{4}-\d\d-\d\d)(?:[ T]+(\d\d:\d\d)(:\d\d)?(?:\.\d+)?)? *(?:Z|UTC|([+-]\d\d):?(\d\d))?$/i

/** As vanilla writes it: `2026-01-31 18:00:00 +0000`. */
export const writeDate = (time: number): string =>
  `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} +0000`

/** Vanilla's form or ISO 8601, in UTC unless it names an offset. Undefined for anything else, 30 February included. */
export function readDate(text: string): number | undefined {
  const [, day, clock = '00:00', seconds = ':00', hours = '+00', minutes = '00'] = DATE.exec(text) ?? []
  const time = Date.parse(`${day}T${clock}${seconds}${hours}:${minutes}`)
  return Number.isFinite(time) && new Date(`${day}T00:00Z`).toISOString().startsWith(day!) ? time : undefined
}

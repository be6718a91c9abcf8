export interface Reply {
  readonly status: number
  readonly type: string
  readonly body: string | Uint8Array
  readonly headers?: Readonly<Record<string, string>>
}

export const json = (value: unknown, status = 200): Reply => ({
  status,
  type: 'application/json; charset=utf-8',
  // Escaped, so that it stays text even where someone pastes it into a page.
  body: `${JSON.stringify(value).replaceAll('<', '\\u003c')}\n`,
})

export const failure = (status: number, error: string, headers?: Reply['headers']): Reply => ({
  ...json({ error }, status),
  headers,
})

/** A queue is full. The request gets a 503, and nothing is logged. */
export class Busy extends Error {}

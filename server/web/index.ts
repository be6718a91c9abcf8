/** The HTTP listener: the page, its JSON API, /healthz and /metrics. Start at routes.ts. */
import type { Attach } from '../attachment.ts'

/** Its code loads only if it is turned on. */
export const attachWeb: Attach = async (hosting) =>
  hosting.settings.web.enabled ? (await import('./listener.ts')).openWeb(hosting) : undefined

import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Attachment, Hosting } from '../attachment.ts'
import { hostAndPort } from '../cli/failures.ts'
import { SettingsError } from '../settings/index.ts'
import { Allowance } from '../allowance.ts'
import { Busy, failure, type Reply } from './reply.ts'
import { Routes } from './routes.ts'

const MAX_CONNECTIONS = 256
const MAX_REQUESTS_A_CONNECTION = 100
/** For a request to arrive whole. */
const REQUEST_MS = 10_000
/** For a connection on which nothing moves. A picture may wait for its turn meanwhile. */
const SILENCE_MS = 90_000
const LOGGED_FAILURES = { burst: 5, perSecond: 1 / 60 }

const HEADERS = {
  // Asked for again each time, so that nothing of an island outlasts its closing.
  'cache-control': 'no-cache',
  'content-security-policy':
    "default-src 'none'; img-src 'self'; style-src 'self'; form-action 'self'; base-uri 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
}

function send(response: ServerResponse, { status, type, body, headers }: Reply): void {
  const content = status === 304 ? {} : { 'content-type': type, 'content-length': Buffer.byteLength(body) }
  response.writeHead(status, { ...HEADERS, ...content, ...headers }).end(body)
}

export async function openWeb(hosting: Hosting): Promise<Attachment> {
  const { settings, log, game } = hosting
  const routes = new Routes(hosting)
  const logging = new Allowance(LOGGED_FAILURES, game.timings.now)

  async function replyTo({ method, url = '', headers }: IncomingMessage): Promise<Reply> {
    if (method !== 'GET' && method !== 'HEAD')
      return failure(405, 'Everything here is read-only.', { allow: 'GET, HEAD' })
    const [, path = '', query] = /^([^?]*)(.*)$/s.exec(url)!
    try {
      return await routes.answer(path, new URLSearchParams(query), headers)
    } catch (err) {
      if (err instanceof Busy) return failure(503, `Try again later: ${err.message}.`, { 'retry-after': '5' })
      if (logging.take()) log.error({ err }, `A web request failed: ${(err as Error).message}`)
      return failure(500, "Something went wrong. The server's log has the cause.")
    }
  }

  const options = { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 }
  const server = createServer(options, (request, response) => {
    void replyTo(request).then((reply) => {
      routes.metrics.answered(reply.status)
      send(response, reply)
    })
  })
  server.maxConnections = MAX_CONNECTIONS
  server.maxRequestsPerSocket = MAX_REQUESTS_A_CONNECTION
  server.timeout = SILENCE_MS
  try {
    await once(server.listen(settings.web.port, settings.web.host || undefined), 'listening')
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    const why = code === 'EADDRINUSE' ? `port ${settings.web.port} is already in use` : message
    throw new SettingsError(`The web page cannot listen: ${why}. Change web.port or web.host in config.yml.`)
  }
  server.on('error', (error) => log.warn(`The web page could not take a connection: ${error.message}`))
  const { address, port } = server.address() as AddressInfo
  log.info(`The web page is at http://${hostAndPort(address, port)}/`)

  return {
    port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve))
      server.closeAllConnections()
      await Promise.all([closed, routes.close()])
    },
  }
}

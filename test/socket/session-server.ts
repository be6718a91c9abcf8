import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'
import { offlineUuid } from '../strict/index.ts'

const base64 = (text) => Buffer.from(text).toString('base64')

export const accountOf = (name) => ({
  uuid: offlineUuid(`account of ${name}`),
  skin: { name: 'textures', value: base64(`the skin of ${name}`), signature: base64(`signed for ${name}`) },
})

/** A mock on loopback. `settings` puts a game in online mode with it; `as(name)` gives a strict client's options. */
export async function mockSessionServer() {
  const joined = new Map()
  const server = createServer((request, response) => {
    const query = new URL(request.url, 'http://127.0.0.1').searchParams
    const name = query.get('username')
    if (joined.get(name) !== query.get('serverId')) return void response.writeHead(204).end()
    const { uuid, skin } = accountOf(name)
    response.end(JSON.stringify({ id: uuid.replaceAll('-', ''), name, properties: [skin] }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return {
    settings: { server: { onlineMode: true }, network: { sessionServer: `http://127.0.0.1:${server.address().port}` } },
    as: (name) => ({ authenticate: (hash) => joined.set(name, hash) }),
  }
}

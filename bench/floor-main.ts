/** The least that any Node server pays for moving players: it reads their sockets, and does nothing. */
import { type AddressInfo, createServer } from 'node:net'

const server = createServer({ noDelay: true }, (socket) => socket.on('data', () => {}).on('error', () => {}))
server.listen(0, '127.0.0.1', () => console.log(`Listening on 127.0.0.1:${(server.address() as AddressInfo).port}`))

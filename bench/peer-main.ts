/** Runs flying-squid at its cheapest: an empty world, nothing saved, and the players as far apart as it is told. */
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type * as Vectors from 'vec3'

interface Squid {
  listeningPort: number
  getSpawnPoint(): Promise<Vectors.Vec3>
  on(event: 'ready', listener: () => void): void
}

const [folder, version, viewDistance, players, blocksApart] = process.argv.slice(2)
const load = createRequire(join(folder!, 'package.json'))
const { createMCServer } = load('flying-squid') as { createMCServer: (settings: object) => Squid }
const { Vec3 } = load('vec3') as typeof Vectors

const squid = createMCServer({
  ...(load('flying-squid/config/default-settings.json') as object),
  ...{ host: '127.0.0.1', port: 0, version, 'online-mode': false },
  ...{ 'view-distance': Number(viewDistance), 'max-players': Number(players), kickTimeout: 120_000 },
  ...{ generation: { name: 'empty', options: {} }, worldFolder: undefined, logging: false, noConsoleOutput: true },
})

squid.on('ready', () => {
  let spawned = 0
  squid.getSpawnPoint = () => Promise.resolve(new Vec3(8.5 + Number(blocksApart) * spawned++, 65, 8.5))
  process.stdout.write(`Listening on 127.0.0.1:${squid.listeningPort}\n`)
})

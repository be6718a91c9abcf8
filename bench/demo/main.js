/**
 * `npm run demo`: the bot that plays the tutorial in the tests does so aloud, over a socket, and its island is drawn.
 * Like that bot it runs from source. The server keeps its database in memory, and ticks as fast as the bot can play.
 */
import { writeFileSync } from 'node:fs'
import { GAME_VERSION } from '../../data/index.ts'
import { levelOf, totalPoints, worldIdOf } from '../../island/index.ts'
import { listen } from '../../protocol/index.ts'
import { typedPath } from '../../server/cli/typed-path.ts'
import { drawIsland, PICTURE_SIZES } from '../../server/render/index.ts'
import { listenOptions } from '../../server/start.ts'
import { SocketBot } from '../../test/island/pacing/socket-bot.ts'
import { StrictClient } from '../../test/strict/index.ts'
import { testGame } from '../../test/support/game.ts'
import { TICKS_PER_SECOND } from '../../world/index.ts'
import { playFirstMinutes } from './story.js'

/** The flood limit counts real time, of which these ticks take little. */
const packetsPerSecond = 100_000
const picture = typedPath(process.argv[2] ?? 'demo.png')

const server = { host: '127.0.0.1', port: 0, viewDistance: 3 }
const game = await testGame({ seed: 5, settings: { server, network: { packetsPerSecond } } })
const { settings, log, messages, parts, storage } = game
const listener = await listen(listenOptions({ settings, log }, messages), parts.host)
console.log(`A throwaway Wyspa server for Minecraft ${GAME_VERSION} is on 127.0.0.1:${listener.port}.`)
console.log('A bot plays on it with no help, by the hints in the chat. Times are minutes and seconds of the game.\n')

const startedAt = performance.now()
const seconds = () => Math.floor(parts.timings.recent().total / TICKS_PER_SECOND)
const pump = () => game.tick()
const client = await StrictClient.join({
  port: listener.port,
  name: 'Robinson',
  locale: 'pl_pl',
  pump,
  packetsPerSecond,
})
await client.waitForChunks()
const bot = new SocketBot(client, async (ticks) => {
  await game.run(ticks - 1)
  await client.sync()
})
await playFirstMinutes(bot, {
  seconds,
  tell(line) {
    const clock = `${Math.floor(seconds() / 60)}:${String(seconds() % 60).padStart(2, '0')}`
    console.log(`${clock.padStart(5)}  ${line}`)
  },
})

const island = parts.skyblock.directory.of(client.uuid, 'player')
const { coins, crystals } = parts.skyblock.money.balance({ island })
const wallet = parts.skyblock.money.balance({ playerId: client.uuid }).coins
await client.close()
await Promise.all([parts.shutDown(), listener.close()])
console.log(`\nThat took ${Math.round((performance.now() - startedAt) / 1000)} s.`)
console.log(
  `Level ${levelOf(island)}, ${totalPoints(island)} points, ${coins + wallet} coins and ${crystals} crystals.`,
)

writeFileSync(picture, drawIsland((await storage.world(worldIdOf(island))).chunks, PICTURE_SIZES.large))
await storage.close()
console.log(`A picture of the island is in ${picture}`)

import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { type IslandRecord, worldIdOf } from '../../island/index.ts'
import { openSqliteInProcess } from '../../storage/index.ts'
import { Random } from '../../world/index.ts'
import { wyspa } from '../contenders.ts'
import { inScratch, Life, median } from '../measure.ts'
import type { Finding } from './finding.ts'

const SIZES = [10_000, 100_000] as const
const PER_CHECKPOINT = 1000
const STARTS = 5
const ASKS = 15
/** Slow enough not to count as spam. */
const ASK_EVERY_MS = 500
const LISTS = ['island top', 'island visit']
const MAX_RATIO = 1.5

/** Adds copies of the bot's island and of its owner. A fifth are public, and nine in ten have more points than the bot. */
async function addCopies(dir: string, from: number, to: number): Promise<void> {
  const storage = await openSqliteInProcess(join(dir, 'wyspa.db'))
  const owner = (await storage.playerNamed('bot0'))!
  const island = (await storage.islands({ by: 'member', playerId: owner.id, kind: 'player' })).records[0]!
  const { world, chunks } = (await storage.world(worldIdOf(island)))!
  const random = new Random(from, 'bench')
  const copy = (n: number): IslandRecord => ({
    ...island,
    ...{ id: randomUUID(), ownerId: randomUUID(), ownerName: `player${n}`, name: `Island ${n}`, requestedAt: n },
    access: random.oneIn(5) ? 'public' : 'private',
    points: { ...island.points, quests: random.oneIn(10) ? 0 : Math.ceil(10 ** (6 * random.float() ** 2)) },
  })
  for (let first = from; first < to; first += PER_CHECKPOINT) {
    const islands = Array.from({ length: Math.min(PER_CHECKPOINT, to - first) }, (_, i) => copy(first + i))
    await storage.commit({
      number: (await storage.lastCheckpoint()) + 1,
      islands,
      players: islands.map((each) => ({ ...owner, id: each.ownerId, name: each.ownerName, worldId: worldIdOf(each) })),
      worlds: islands.map((each) => ({ world: { ...world, id: worldIdOf(each) }, chunks: chunks.slice(0, 1) })),
    })
  }
  await storage.close()
}

/** The wait goes by whole ticks, so the CPU time is taken too. */
async function timeList({ server, bots: [bot] }: Life, command: string) {
  const [waits, costs] = [[] as number[], [] as number[]]
  for (let ask = 0; ask < ASKS; ask++) {
    // Each ask comes at another point of the tick.
    await delay(ASK_EVERY_MS + (50 * ask) / ASKS)
    const [{ windows }, before] = [bot!, await server.usage()]
    bot!.command(command)
    await bot!.until(() => bot!.windows > windows)
    const after = await server.usage()
    waits.push(after.atMs - before.atMs)
    costs.push(after.cpuMs - before.cpuMs)
  }
  return [[`/${command}, ms`, median(waits)] as const, [`/${command}, ms of CPU`, median(costs)] as const]
}

async function timeAll(dir: string, nodeFlags: readonly string[]): Promise<Map<string, number>> {
  const starts = []
  for (let i = 0; i < STARTS; i++) starts.push(await new Life(wyspa(), dir, []).run((life) => life.timeStart()))
  const times = new Map([['Start-up, ms', median(starts)]])
  await new Life(wyspa(), dir, nodeFlags).run(async (life) => {
    await life.join(1, true)
    for (const command of LISTS) for (const [label, ms] of await timeList(life, command)) times.set(label, ms)
  })
  return times
}

export const measureStored = (nodeFlags: readonly string[]): Promise<Finding[]> =>
  inScratch(async (dir) => {
    await new Life(wyspa(), dir, []).run((life) => life.join(1, false))
    const grownTo = async (from: number, to: number) => {
      console.error(`Storing ${to} islands, and timing the server`)
      await addCopies(dir, from, to)
      return timeAll(dir, nodeFlags)
    }
    const [few, many] = [await grownTo(1, SIZES[0]), await grownTo(...SIZES)]
    return [...few].flatMap(([label, ms]) => [
      { label: `${label}, with ${SIZES[0]} islands`, value: ms, digits: 1 },
      { label: `With ${SIZES[1]}, as a multiple`, value: many.get(label)! / ms, digits: 2, atMost: MAX_RATIO },
    ])
  })

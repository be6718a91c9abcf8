import { Random } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'

const NAMES = ['Ola', 'Kuba', 'Zosia', 'Jan']

/** Owners of an island each, all standing on the first one's. */
export async function party(count, options = {}) {
  const game = await testGame({ ...options, settings: { world: { randomTickSpeed: 0 }, ...options.settings } })
  const players = []
  for (const name of NAMES.slice(0, count)) {
    const each = await game.owner(name, { locale: name === 'Kuba' ? 'pl_pl' : 'en_us' })
    const host = players[0]?.player
    if (host) game.parts.skyblock.travel.teleport(each.player, host.world, host.body.pose)
    players.push(each)
  }
  game.tick()
  return { game, players }
}

export const roundOf = (each) => each.game.parts.arenas.roundOf(each.player)

/** The chance that the round's arena was drawn from, afresh: what a player learns by looking. */
export const chanceOf = (each) => new Random(each.player.double.world.seed, 'arena@0')

/** The first opens a round and the others join. Returns it as play begins. */
export async function begin(name, [host, ...guests]) {
  await host.command(`island minigame ${name}`)
  for (const guest of guests) await guest.command('island minigame join')
  const round = roundOf(host)
  if (!round) throw new Error(`No round opened: ${host.messages.at(-1)}`)
  if (round.phase === 'gathering') await host.command('island minigame start')
  host.game.tickUntil(() => round.phase === 'play')
  return round
}

/** Scripts are generators that queue a player's intents, and yield for each tick. Runs them until the round ends. */
export function playOut(game, round, scripts) {
  game.tickUntil(() => {
    if (round.phase === 'results') return true
    for (const script of scripts) script.next()
    return false
  })
}

/** Their wallet's coins, and their own island's crystals. */
export function winnings(each) {
  const { money } = each.game.parts.skyblock
  const island = each.game.recordOf(each)
  const crystals = typeof island === 'string' ? 0 : money.balance({ island }).crystals
  return [money.balance({ playerId: each.player.id }).coins, crystals]
}

export const PODIUM = [
  [300, 3],
  [200, 2],
  [100, 1],
  [0, 0],
]

import { z } from 'zod'
import { dayOn, describePrice, type Listener, MINIGAMES, type Skyblock, stillHolds } from '../../island/index.ts'
import type { ArenaHost } from '../../minigames/index.ts'

/** `paid` counts the rounds that paid on `day`. Bests are by the game's name. */
const sheet = z.object({
  version: z.literal(1).default(1),
  day: z.int().default(0),
  paid: z.int().min(0).default(0),
  bests: z.record(z.string(), z.array(z.int()).max(8)).default({}),
})

/** Skyblock, as the arenas see it. Call it before any account is read. */
export function arenaHost(sky: Skyblock): ArenaHost {
  const { realm, loaded, directory, money } = sky
  const sheets = sky.accounts.section('minigames', sheet)

  function today({ id }: Listener): { day: number; paid: number } {
    const { day, paid } = sheets.of(id)
    return stillHolds(day, dayOn(realm.clock)) ? { day, paid } : { day: dayOn(realm.clock), paid: 0 }
  }

  /** A part that has no purse to go to, or no room in it, is not paid. */
  function pay(player: Listener, game: string, place: number): void {
    const { prizes, paidRoundsPerDay: limit } = realm.progression.of(MINIGAMES)
    const prize = prizes[place - 1]
    const { day, paid } = today(player)
    if (!prize) return
    if (paid >= limit) return player.say('hint', 'arena-prize-limit', { limit })
    const island = directory.of(player.id, 'player')
    const why = { reason: 'minigame', detail: game, by: player }
    const toWallet = money.move({ to: { playerId: player.id }, coins: prize.coins, ...why }).ok
    const toBank = typeof island !== 'string' && money.move({ to: { island }, crystals: prize.crystals, ...why }).ok
    const given = { coins: toWallet ? prize.coins : 0, crystals: toBank ? prize.crystals : 0 }
    sheets.update(player.id, () => ({ day, paid: paid + 1 }))
    player.say('good', 'arena-prize', { prize: describePrice(player, given), left: limit - paid - 1 })
    if (prize.crystals > 0 && typeof island === 'string') player.say('hint', 'arena-prize-no-bank')
  }

  return {
    game: realm.game,
    clock: realm.clock,
    limits: realm.limits,
    newSeed: () => realm.newSeed(),
    logFailure: (what, error) => realm.logFailure(what, error),
    door: sky.travel,
    islandOf: ({ world }) => loaded.of(world)?.record.id,
    playersWith(player) {
      const island = loaded.of(player.world)
      return island ? sky.playersIn(island) : [player]
    },
    mayOpen(player) {
      const isHome = sky.homeUnder(player) !== undefined
      if (!isHome) player.say('bad', 'arena-team-only')
      return isHome
    },
    findFinisher(id, then) {
      const [here, elsewhere] = [realm.onlinePlayer(id), realm.network?.listener(id)]
      if (here) then(here)
      else if (elsewhere)
        sky.accounts.find(id, (account) => account && directory.find(id, 'player', () => then(elsewhere)))
    },
    bestOf: ({ id }, game) => sheets.of(id).bests[game],
    recordBest: ({ id }, game, score) =>
      sheets.update(id, ({ bests }) => ({ bests: { ...bests, [game]: [...score] } })),
    pay,
    describePrizes(player) {
      const { prizes, paidRoundsPerDay: limit } = realm.progression.of(MINIGAMES)
      return [
        ...prizes.map((prize, i) =>
          player.translate('arena-prizes-line', { place: i + 1, prize: describePrice(player, prize) }),
        ),
        player.translate('arena-prizes-left', { left: Math.max(0, limit - today(player).paid), limit }),
      ]
    },
  }
}

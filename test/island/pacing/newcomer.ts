/** One newcomer's game on default settings, from the lobby to the first upgrade, with a stopwatch beside it. */
import { UPGRADES } from '../../../island/upgrades/data.ts'
import { defaultSettings } from '../../../server/settings/index.ts'
import { MINUTE_MS } from '../../../world/index.ts'
import { testGame } from '../../support/game.ts'
import { saveForUpgrade } from './saving.ts'
import { SITES } from './sites.ts'
import { moveIn, playTutorial } from './tutorial.ts'

/** Whether wallet and bank together would pay for the first step of any upgrade, even the warps. */
function couldUpgrade(game, ola) {
  const { money, realm } = game.parts.skyblock
  const record = game.recordOf(ola)
  const bank = money.balance({ island: record })
  const coins = bank.coins + money.balance({ playerId: ola.player.id }).coins
  return Object.values(realm.progression.of(UPGRADES)).some(
    ({ steps: [{ price }] }) => price.coins <= coins && price.crystals <= bank.crystals,
  )
}

/** The share of a generator's cobblestone that the player never picks up, as a function that reads it. */
function watchLosses({ parts: { skyblock } }, ola) {
  let mined = 0
  skyblock.happened.on(({ generated }) => generated && mined++)
  const stacks = new Map()
  skyblock.ticked.on(() => ola.island.entities('item').forEach(({ id, stack }) => stacks.set(id, stack)))
  const isCobblestone = ({ kind, id }) => kind === 'itemCollected' && stacks.get(id)?.item === 'cobblestone'
  return () => 1 - ola.client.events.filter(isCobblestone).reduce((sum, { count }) => sum + count, 0) / mined
}

/**
 * `botFor(testPlayer)` gives the player. Each seed plays on another day, and so with other dailies. Returns the minute
 * of each milestone, counted from the arrival on the island.
 */
export async function playNewcomer({ seed, type, botFor }) {
  const game = await testGame({ seed, now: Date.UTC(2026, 0, seed), settings: { mobs: defaultSettings().mobs } })
  const ola = await game.join('Ola', { locale: 'pl_pl' })
  const who = botFor(ola)
  await moveIn(who, type)

  const start = game.now
  const minutes = {}
  const reached = (milestone) => (minutes[milestone] ??= Number(((game.now - start) / MINUTE_MS).toFixed(1)))
  game.parts.skyblock.ticked.on(() => couldUpgrade(game, ola) && reached('affordable'))
  const losses = watchLosses(game, ola)
  await playTutorial(who, SITES[type], reached)
  await saveForUpgrade(who, SITES[type])
  reached('upgrade')
  return { minutes, lost: losses(), ola, who }
}

/** After the tutorial: rounds of mining and selling, until the bank can pay for a better generator. */
import { count } from '../../survival/first-hour/skills/pockets.ts'
import { collectFromMinion, mineUntil, sellCobblestone } from './chores.ts'
import { iconOf, press, sidebarQuest, toldToType } from './screens.ts'

/** What an ordinary player mines before wanting a change. */
const COBBLESTONE_A_ROUND = 64
const MOST_ROUNDS = 30
const GENERATOR = 'Generator Cobble'
/** An offer takes no click sooner after it is shown. */
const OFFER_TICKS = 20

async function claimRewards(who) {
  if (!sidebarQuest(who).rewardWaits) return
  await who.command(/Nagroda czeka: (\/is \S+)/.exec(sidebarQuest(who).text)[1])
  await press(who, 'Odbierz wszystko')
  await who.closeWindow()
}

async function bankEverything(who) {
  await who.command('/island bank')
  await press(who, 'Wpłać wszystko')
  await who.closeWindow()
}

/** True if the window offered it. */
async function buyGenerator(who) {
  await who.command(toldToType(who, /(\/island upgrades)/))
  await who.wait(OFFER_TICKS)
  const isOffered = iconOf(who, GENERATOR).lore.includes('Kliknij, aby kupić.')
  if (isOffered) await press(who, GENERATOR)
  await who.closeWindow()
  return isOffered
}

/** It seeks out no quest, farms nothing and makes no second minion, but claims what the sidebar says is waiting. */
export async function saveForUpgrade(who, site) {
  const { messages } = who.client
  for (let round = 0, read = messages.length - 1; round < MOST_ROUNDS; round++) {
    await who.read(messages.slice(read))
    read = messages.length
    await claimRewards(who)
    await bankEverything(who)
    if (await buyGenerator(who)) return
    await mineUntil(who, site, () => count(who, 'cobblestone') >= COBBLESTONE_A_ROUND)
    await collectFromMinion(who, site)
    await sellCobblestone(who, /^Sprzedaj wszystko/)
  }
  throw new Error(`No upgrade after ${MOST_ROUNDS} rounds: ${messages.slice(-5)}`)
}

import { itemName, type Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { describePrice } from '../progression/rewards.ts'
import type { Minion } from './minion.ts'
import { type Counts, plus } from './state.ts'

/** Such as "64 × Cobblestone", with the client's own name for the item. */
export const countOf = (count: number | string, item: string): Text => ({
  text: `${count} × `,
  extra: [itemName(item)],
})

/** What the minions did while the team was away. Nothing is said if they made nothing. */
export function tellNews(player: Player, minions: readonly Minion[]): void {
  const made = minions.reduce<Counts>((sum, { state }) => plus(sum, Object.entries(state.news.made)), {})
  const coins = minions.reduce((sum, { state }) => sum + state.news.coins, 0)
  const items = Object.entries(made).sort(([, a], [, b]) => b - a)
  if (items.length === 0) return
  const list = items.flatMap(([item, count], index) => [index === 0 ? ' ' : ', ', countOf(count, item)])
  player.client.showMessage({
    text: player.translate('minion-away'),
    color: 'green',
    extra: [{ text: '', color: 'white', extra: list }],
  })
  if (coins > 0) player.say('good', 'minion-away-sold', { coins: describePrice(player, { coins, crystals: 0 }) })
  const stopped = minions.filter(({ trouble }) => trouble).length
  if (stopped > 0) player.say('hint', 'minion-away-stopped', { count: stopped })
}

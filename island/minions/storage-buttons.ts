/** The storage in a minion's menu: its piles, and the gauge under them. */
import type { Button, Buttons, Player } from '../../survival/index.ts'
import { DAY_MS, MINUTE_MS, stackOf } from '../../world/index.ts'
import type { Handling } from './handling.ts'
import { type MinionState, storedIn } from './state.ts'
import { fillOf, work } from './work.ts'

const PILE_SLOTS = [12, 13, 14, 15, 16, 21, 22, 23, 24, 25, 30, 31, 32, 33, 34]
const GAUGE_SLOTS = [37, 38, 39, 40, 41, 42, 43]
const STACK = 64
/** A longer wait for a full storage is not shown. */
const FORECAST_MS = 30 * DAY_MS

export function describeTime(player: Player, ms: number): string {
  const minutes = Math.ceil(ms / MINUTE_MS)
  return player.translate('minion-time', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })
}

/** Single stacks while there are slots enough, and then piles of several. */
function pilesOf(state: MinionState): [item: string, count: number][] {
  const stored = storedIn(state)
  const stacks = stored.reduce((sum, [, count]) => sum + Math.ceil(count / STACK), 0)
  const spare = Math.max(1, PILE_SLOTS.length - stored.length)
  const size = STACK * (stacks <= PILE_SLOTS.length ? 1 : Math.ceil(stacks / spare))
  return stored.flatMap(([item, count]) =>
    Array.from({ length: Math.ceil(count / size) }, (_, i): [string, number] => [
      item,
      Math.min(size, count - i * size),
    ]),
  )
}

function pileButton(handling: Handling, item: string, count: number): Button {
  const { sky, player, state } = handling
  const unsold = state.upgrades.includes('auto_seller') && !sky.shop.offerFor(stackOf(item))
  const lore = [player.translate('minion-stored', { count }), ...(unsold ? [player.translate('minion-not-sold')] : [])]
  return {
    icon: { item, count: Math.min(count, STACK), lore, hint: player.translate('minion-click-collect') },
    press: () => handling.do(() => handling.collect([[item, count]])),
  }
}

function gauge({ player, crew, minion, state }: Handling): Button[] {
  const plan = crew.outcomeOf(minion)?.plan
  const fill = plan ? fillOf(plan, state) : 0
  const ms = plan && !minion.trouble ? work(plan, state, FORECAST_MS).worked : FORECAST_MS
  const name = player.translate('minion-gauge', { percent: Math.floor(fill * 100) })
  const lore = ms < FORECAST_MS ? [player.translate('minion-full-in', { time: describeTime(player, ms) })] : []
  return GAUGE_SLOTS.map((_, index) => {
    const colour = fill === 1 ? 'red' : index < fill * GAUGE_SLOTS.length ? 'lime' : 'white'
    return { icon: { item: `${colour}_stained_glass_pane`, name, lore } }
  })
}

export function storageButtons(handling: Handling): Buttons {
  const piles = pilesOf(handling.state).slice(0, PILE_SLOTS.length)
  return Object.fromEntries([
    ...piles.map(([item, count], index) => [PILE_SLOTS[index]!, pileButton(handling, item, count)] as const),
    ...gauge(handling).map((button, index) => [GAUGE_SLOTS[index]!, button] as const),
  ])
}

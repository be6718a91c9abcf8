import { action, type Button, type Buttons, frame, itemName, openMenu } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { ReadingPause } from '../upgrades/reading-pause.ts'
import type { Handling } from './handling.ts'
import { describeFuel, describeNeeds, describeTier, fuelsOf, upgradeId } from './items.ts'
import { countOf } from './news.ts'
import { formsOf, fundsOf } from './paying.ts'
import { uniquePairs } from './slots.ts'
import { MAX_FUEL } from './state.ts'
import { describeTime, storageButtons } from './storage-buttons.ts'
import { mainProduct, numeral, priceOf, TIERS } from './tiers.ts'
import { unlitOf } from './work.ts'

const ROWS = 6

export function openMinionMenu(handling: Handling): void {
  const { player, type, state } = handling
  const pause = new ReadingPause(player)
  openMenu(player, {
    title: type?.name[player.language] ?? state.type,
    rows: ROWS,
    stillAllowed: () => handling.possible,
    buttons: () => buttonsOf(handling, pause),
  })
}

function buttonsOf(handling: Handling, pause: ReadingPause): Buttons {
  const { player } = handling
  const edge = frame(player, ROWS)
  return {
    ...edge,
    ...{ 11: edge[0], 20: edge[0], 29: edge[0] },
    ...storageButtons(handling),
    4: portrait(handling),
    10: fuelButton(handling),
    19: upgradeButton(handling, 0),
    28: upgradeButton(handling, 1),
    47: action(player, 'chest', 'minion-collect-all', () => handling.do(() => handling.collect())),
    49: tierButton(handling, pause) ?? edge[0],
    51: action(player, 'armor_stand', 'minion-pick-up', () => handling.do(() => handling.pickUp())),
  }
}

/** How it is doing, and how to mend that. */
export function statusOf({ player, crew, minion, data, type }: Handling): string {
  const { trouble } = minion
  if (!trouble) return player.translate('minion-working')
  if (trouble === 'clock')
    return player.translate('minion-trouble-clock', { time: describeTime(player, crew.waitOf(minion)) })
  const isOfArea = type && trouble !== 'full' && trouble !== 'ground'
  return isOfArea ? describeNeeds(player, data, type) : player.translate(`minion-trouble-${trouble}`)
}

function portrait(handling: Handling): Button {
  const { sky, player, crew, minion, data, type, state, name } = handling
  const { record } = crew.island
  const outcome = crew.outcomeOf(minion)
  const speed = ((outcome?.plan.speed ?? 0) * (100 + (state.fire?.percent ?? 0))) / 10_000
  const products = outcome?.plan.products.map(([item, rate]) => countOf(Math.round(rate * speed * 10) / 10, item))
  const pairs = uniquePairs(record)
  const next = Math.min(...data.slots.thresholds.filter((needed) => needed > pairs))
  const lore = [
    statusOf(handling),
    ...(outcome?.bankFull ? [player.translate('minion-bank-full')] : []),
    ...(products ? ['', player.translate('minion-per-hour'), ...products] : []),
    '',
    player.translate('minion-slots', { count: crew.size, limit: sky.minions.limit(record) }),
    ...(next < Infinity ? [player.translate('minion-next-slot', { pairs, next })] : []),
  ]
  return { icon: { item: type?.looks ?? 'barrier', name, lore, count: state.tier, glows: !minion.trouble } }
}

function fuelButton(handling: Handling): Button {
  const { sky, player, data, state, nextFuel } = handling
  const { fuel, fire } = state
  const unlit = unlitOf(data, state)
  const same = unlit && unlit.percent === fire?.percent ? unlit.count * unlit.ms : 0
  const time = fire && describeTime(player, fire.ms + same)
  const burning = time ? [player.translate('minion-fuel-burning', { percent: fire.percent, time })] : []
  if (fuel) {
    const kind = fuelsOf(data).get(fuel.id)
    const lore = [...(kind ? [describeFuel(player, kind)] : []), ...burning]
    const hint = player.translate('minion-fuel-hint-out')
    return {
      icon: { ...sky.items.icon(fuel.id, player), count: fuel.count, lore, hint },
      press: ({ right }) => handling.do(() => (right ? handling.addFuel(1) : handling.takeFuel())),
    }
  }
  const offer = (id: string): Text => ({
    text: player.translate('minion-fuel-next'),
    extra: [sky.items.icon(id, player).name ?? itemName(id)],
  })
  return {
    icon: {
      item: fire ? 'blaze_powder' : 'orange_stained_glass_pane',
      name: player.translate('minion-fuel-slot'),
      lore: [player.translate('minion-fuel-slot-about'), ...burning, ...(nextFuel ? [offer(nextFuel)] : [])],
      hint: nextFuel && player.translate('minion-fuel-hint-in'),
    },
    press: ({ right }) => handling.do(() => handling.addFuel(right ? 1 : MAX_FUEL)),
  }
}

function upgradeButton(handling: Handling, slot: 0 | 1): Button {
  const { sky, player, state, nextUpgrade, useful } = handling
  const fitted = state.upgrades[slot]
  if (fitted) {
    return {
      icon: { ...sky.items.icon(upgradeId(fitted), player), hint: player.translate('minion-upgrade-hint-out') },
      press: () => handling.do(() => handling.unfit(slot)),
    }
  }
  const nameOf = (upgrade: string) => player.translate(`minion-${upgrade}`)
  return {
    icon: {
      item: 'light_blue_stained_glass_pane',
      name: player.translate('minion-upgrade-slot'),
      lore:
        useful.length > 0
          ? [player.translate('minion-upgrade-slot-about', { names: useful.map(nameOf).join(', ') })]
          : [],
      hint: nextUpgrade && player.translate('minion-upgrade-hint-in', { name: nameOf(nextUpgrade) }),
    },
    press: () => handling.do(() => handling.fit(slot)),
  }
}

/** The next tier and its price, as they are now. */
const termsOf = ({ data, type, state: { tier } }: Handling) => `${tier} ${type && priceOf(data, type, tier + 1)}`

function tierButton(handling: Handling, pause: ReadingPause): Button | undefined {
  const { player, data, type, state } = handling
  if (!type) return undefined
  if (state.tier === TIERS) {
    const lore = describeTier(player, data, type, TIERS)
    return { icon: { item: 'nether_star', name: player.translate('minion-top-tier'), lore } }
  }
  const tier = state.tier + 1
  const forms = formsOf(data, type)
  const [price, funds] = [priceOf(data, type, tier), fundsOf(player, state, forms)]
  const lore = [
    ...describeTier(player, data, type, tier),
    '',
    { text: player.translate('minion-price', { count: price }), extra: [itemName(mainProduct(type))] },
    { text: player.translate('minion-price-have', { count: funds }), color: funds < price ? 'red' : 'green' },
    ...(forms.length > 1 ? [player.translate('minion-price-forms')] : []),
  ]
  pause.show(termsOf(handling))
  const name = player.translate('minion-next-tier', { tier: numeral(tier) })
  const hint = funds < price ? undefined : player.translate('minion-click-upgrade')
  return {
    icon: { item: 'experience_bottle', name, lore, hint, glows: funds >= price },
    press: () => pause.allows(termsOf(handling)) && handling.do(() => handling.raiseTo(tier)),
  }
}

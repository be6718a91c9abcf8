/** The custom items: minions, the better fuels and the upgrades. */
import type { CustomItem, Reader } from '../progression/data-file.ts'
import type { MinionData, MinionType } from './data.ts'
import { capacityOf, numeral, rateOf, TIERS } from './tiers.ts'

export const MINION_PREFIX = 'wyspa:minion/'
const FUEL_PREFIX = 'wyspa:fuel/'

export const UPGRADES = ['smelter', 'compactor', 'auto_seller'] as const
export type Upgrade = (typeof UPGRADES)[number]

const UPGRADE_LOOKS = { smelter: 'blast_furnace', compactor: 'piston', auto_seller: 'hopper' }

export interface Pair {
  readonly type: string
  readonly tier: number
}

export interface Fuel {
  readonly percent: number
  readonly hours: number
}

export const minionId = ({ type, tier }: Pair): string => `${MINION_PREFIX}${type}/${tier}`
export const upgradeId = (upgrade: Upgrade): string => `wyspa:upgrade/${upgrade}`

/** Undefined for any other id. The data may not have the type. */
export function pairOf(id: string): Pair | undefined {
  const [, type, tier] = /^wyspa:minion\/([a-z][a-z0-9_-]{0,31})\/([1-9]\d?)$/.exec(id) ?? []
  return type && Number(tier) <= TIERS ? { type, tier: Number(tier) } : undefined
}

const fuelLists = new WeakMap<MinionData, ReadonlyMap<string, Fuel>>()

/** By plain or custom id, the strongest first. */
export function fuelsOf(data: MinionData): ReadonlyMap<string, Fuel> {
  if (!fuelLists.has(data)) {
    const better = Object.entries(data.betterFuels).map(([id, fuel]) => [FUEL_PREFIX + id, fuel] as const)
    const all = [...Object.entries(data.fuels), ...better]
    fuelLists.set(data, new Map(all.sort(([, a], [, b]) => b.percent - a.percent)))
  }
  return fuelLists.get(data)!
}

export const describeFuel = (reader: Reader, { percent, hours }: Fuel): string =>
  reader.translate('minion-fuel-about', { percent, hours })

export const describeTier = (reader: Reader, data: MinionData, type: MinionType, tier: number): string[] => [
  reader.translate('minion-rate', { rate: Math.round(rateOf(data, type, tier) * 10) / 10 }),
  reader.translate('minion-capacity', { capacity: capacityOf(data, type, tier) }),
]

export const describeNeeds = (reader: Reader, { plotsNeeded }: MinionData, { job }: MinionType): string =>
  reader.translate('minion-needs', { job, plots: plotsNeeded })

export function* minionItems(data: MinionData): Iterable<CustomItem> {
  for (const [id, type] of Object.entries(data.types)) {
    for (let tier = 1; tier <= TIERS; tier++) {
      yield {
        id: minionId({ type: id, tier }),
        looks: type.looks,
        glows: true,
        name: ({ language }) => `${type.name[language]} ${numeral(tier)}`,
        lore: (reader) => [
          reader.translate('minion-item-about'),
          ...describeTier(reader, data, type, tier),
          describeNeeds(reader, data, type),
        ],
      }
    }
  }
  for (const [id, fuel] of Object.entries(data.betterFuels)) {
    yield {
      id: FUEL_PREFIX + id,
      looks: fuel.looks,
      glows: true,
      name: ({ language }) => fuel.name[language],
      lore: (reader) => [describeFuel(reader, fuel)],
    }
  }
  for (const upgrade of UPGRADES) {
    yield {
      id: upgradeId(upgrade),
      looks: UPGRADE_LOOKS[upgrade],
      glows: true,
      name: (reader) => reader.translate(`minion-${upgrade}`),
      lore: (reader) => [reader.translate(`minion-${upgrade}-about`, { minutes: data.sellEveryMinutes })],
    }
  }
}

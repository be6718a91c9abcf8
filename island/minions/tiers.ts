/** A tier's figures, worked out from the data. */
import type { MinionData, MinionType } from './data.ts'

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'] as const
export const TIERS = NUMERALS.length

export const numeral = (tier: number): string => NUMERALS[tier - 1]!

const between = ([first, last]: readonly [number, number], tier: number) =>
  first + ((last - first) * (tier - 1)) / (TIERS - 1)

/** Undefined for a type that the data no longer has. */
export const typeNamed = ({ types }: MinionData, id: string): MinionType | undefined =>
  Object.hasOwn(types, id) ? types[id] : undefined

/** In percent of the rates that the data gives. */
export const speedOf = ({ tiers }: MinionData, tier: number): number => Math.round(between(tiers.speedPercent, tier))

/** Items an hour, of all its products together, without fuel. */
export const rateOf = (data: MinionData, { makes }: MinionType, tier: number): number =>
  (Object.values(makes).reduce((sum, count) => sum + count) * speedOf(data, tier)) / 100

/** In items. */
export const capacityOf = (data: MinionData, type: MinionType, tier: number): number =>
  Math.ceil(Number((rateOf(data, type, tier) * between(data.tiers.storageHours, tier)).toFixed(6)))

export const mainProduct = ({ makes }: MinionType): string => Object.keys(makes)[0]!

/** How many of its main product the step up to `tier` costs. */
export const priceOf = ({ tiers }: MinionData, type: MinionType, tier: number): number =>
  Math.ceil(type.makes[mainProduct(type)]! * tiers.priceHours[tier - 2]!)

import { type IslandRecord, totalPoints } from '../ports.ts'

const POINTS_UNIT = 1000

export const levelOf = (record: IslandRecord): number => Math.floor(Math.sqrt(totalPoints(record) / POINTS_UNIT)) + 1

/** The points at which a level begins. */
export const pointsForLevel = (level: number): number => (level - 1) ** 2 * POINTS_UNIT

import { type IslandRecord, totalPoints } from '../ports.ts'

export const levelOf = (record: IslandRecord): number => Math.floor(Math.sqrt(totalPoints(record) / 1000)) + 1

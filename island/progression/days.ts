import { type Clock, DAY_MS } from '../../world/index.ts'

/** A saved day may lead the date by this much, so that a clock set back gives nothing. More is a clock that ran ahead. */
export const MAX_LEAD_DAYS = 1

/** In UTC, counted from 1970. */
export const dayOn = (clock: Clock): number => Math.floor(clock.now() / DAY_MS)

/** Whether what was noted on that day still holds today. */
export const stillHolds = (noted: number, today: number): boolean => noted >= today && noted <= today + MAX_LEAD_DAYS

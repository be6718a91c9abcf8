import { GAME_VERSION } from '../../data/index.ts'
import type { Hosting } from '../attachment.ts'

/** Below this many ticks a second, players notice. */
const SLOW_TPS = 18

export interface Health {
  /** `paused` means that saving has stalled, and play with it. */
  readonly status: 'starting' | 'ok' | 'slow' | 'paused'
  readonly motd: string
  readonly gameVersion: string
  readonly uptimeSeconds: number
  readonly players: { readonly online: number; readonly max: number }
  readonly islandsLoaded: number
  readonly tps: number
  readonly tickMs: { readonly mean: number; readonly p95: number; readonly max: number }
}

const rounded = (value: number) => Math.round(value * 100) / 100

/** `startedAt` is by the clock of the game's timings. */
export function healthOf({ game, settings }: Hosting, startedAt: number): Health {
  const { total, tps, meanMs, p95Ms, maxMs } = game.timings.recent()
  return {
    status: total === 0 ? 'starting' : game.checkpoints.stalled ? 'paused' : tps < SLOW_TPS ? 'slow' : 'ok',
    motd: settings.server.motd.replace(/§./gs, ''),
    gameVersion: GAME_VERSION,
    uptimeSeconds: Math.floor((game.timings.now() - startedAt) / 1000),
    players: { online: game.roster.size, max: settings.server.maxPlayers },
    islandsLoaded: [...game.skyblock.loaded.all()].length,
    tps: rounded(tps),
    tickMs: { mean: rounded(meanMs), p95: rounded(p95Ms), max: rounded(maxMs) },
  }
}

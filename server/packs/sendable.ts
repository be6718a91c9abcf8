/** Loads packs into data that clients can be sent. */
import { canonicalComponents, prepareGameData, type WireLimits } from '../../protocol/index.ts'
import {
  loadGameDataGradually,
  type Loaded,
  type LoadedPack,
  type PackSource,
  type Pause,
} from '../../recipes/index.ts'
import { defaultSettings, type Settings } from '../settings/index.ts'

export interface SendableOptions {
  /** Those of the default settings, if not given. */
  readonly limits?: WireLimits | undefined
  readonly pause?: Pause
  readonly shadowing?: boolean
}

export const wireLimits = ({ server, network }: Settings): WireLimits => ({
  compressionThreshold: server.compressionThreshold,
  unsentBytes: network.unsentBytes,
})

/**
 * A pack that makes the data too large for clients is left out whole, and comes back as unreadable, with that problem.
 * The built-in packs come first, and always stay.
 */
export async function loadSendable(sources: readonly PackSource[], options: SendableOptions = {}): Promise<Loaded> {
  const { limits = wireLimits(defaultSettings()), pause = () => undefined, shadowing } = options
  async function attempt(some: readonly PackSource[]): Promise<{ loaded: Loaded; excess: string | undefined }> {
    const loaded = await loadGameDataGradually(some, { components: canonicalComponents, pause, shadowing })
    const steps = prepareGameData(loaded.data, limits)
    for (;;) {
      const step = steps.next()
      if (step.done) return { loaded, excess: step.value }
      const waiting = pause()
      if (waiting) await waiting
    }
  }

  const refused = new Map<PackSource, LoadedPack>()
  const builtin = sources.filter((source) => source.builtin).length
  /** How many of the kept packs, from the first, are known to fit together. */
  let fitting = builtin
  for (;;) {
    const kept = sources.filter((source) => !refused.has(source))
    const { loaded, excess } = await attempt(kept)
    if (excess === undefined || kept.length === builtin) {
      const packs = sources.map((source) => refused.get(source) ?? loaded.packs[kept.indexOf(source)]!)
      return { data: loaded.data, packs, problems: packs.flatMap((pack) => pack.problems) }
    }
    let tipping = { count: kept.length, excess }
    while (tipping.count - fitting > 1) {
      const count = (fitting + tipping.count) >> 1
      const { excess } = await attempt(kept.slice(0, count))
      if (excess === undefined) fitting = count
      else tipping = { count, excess }
    }
    refused.set(kept[fitting]!, leftOut(loaded.packs[fitting]!, tipping.excess))
  }
}

function leftOut(pack: LoadedPack, excess: string): LoadedPack {
  const cause = `too large for players to be sent, so it is left out: with it, ${excess}`
  const problem = { severity: 'error', pack: pack.name, file: '', field: '', cause } as const
  return { ...pack, readable: false, recipes: 0, disabled: 0, problems: [problem, ...pack.problems] }
}

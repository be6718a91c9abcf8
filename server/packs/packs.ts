import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { WireLimits } from '../../protocol/index.ts'
import {
  builtinPack,
  describeProblem,
  jarPack,
  openPack,
  readOnce,
  withoutRecipes,
  wyspaPack,
  type GameData,
  type Loaded,
  type PackProblem,
  type PackSource,
  type Pause,
} from '../../recipes/index.ts'
import type { Log } from '../log.ts'
import { SettingsError } from '../settings/errors.ts'
import { fileError } from '../settings/files.ts'
import { loadDeferred } from './deferred.ts'
import { findPacks, packNamed } from './folder.ts'
import {
  type Order,
  type Position,
  readOrder,
  reconciled,
  VANILLA,
  withDisabled,
  withEnabled,
  writeOrder,
  WYSPA,
} from './order.ts'
import { loadSendable } from './sendable.ts'

export interface PacksOptions {
  /** The server's folder, which holds `datapacks/` and `datapacks.json`. */
  readonly dir: string
  /** An official `server.jar` or `client.jar`, whose data replaces the built-in copy of the game's. */
  readonly vanillaJar?: string | undefined
  /** What the packs' tags and recipes must fit. Those of the default settings, if not given. */
  readonly limits?: WireLimits
  readonly log: Log
}

export interface PackInfo {
  readonly name: string
  readonly enabled: boolean
  /** Empty for a pack that has not been loaded since the server started. */
  readonly description: string
}

/** After `ok`, `data` is new, whatever `problems` there were with single files or packs. Otherwise nothing changed. */
export type PackChange =
  | { readonly ok: true; readonly problems: readonly PackProblem[] }
  | { readonly ok: false; readonly reason: 'failed'; readonly problems: readonly PackProblem[] }
  | { readonly ok: false; readonly reason: 'busy' }
  | PackRefusal

/** `name` is the pack that the reason is about, which may be the one that a position names. */
export interface PackRefusal {
  readonly ok: false
  readonly reason: 'unknown-pack' | 'already-enabled' | 'not-enabled' | 'always-on'
  readonly name: string
}

/** How long a reload works before the tick gets a turn. */
const SLICE_MS = 10
const MAX_LOGGED_PER_PACK = 50

/** The data packs of one server, and the game data that they make. Problems are logged as well as returned. */
export class Packs {
  #data!: GameData
  readonly #wyspa = readOnce(wyspaPack())
  #busy = false
  #present: readonly string[] = []
  /** The packs that are part of `data`. */
  #working: readonly string[] = []
  readonly #descriptions = new Map<string, string>()

  private constructor(
    private readonly options: PacksOptions,
    private readonly builtin: PackSource,
    private order: Order,
  ) {}

  /** Throws a `SettingsError` if the folder, the list or the jar is unusable. A bad pack is only logged. */
  static async open(options: PacksOptions): Promise<Packs> {
    const { dir, vanillaJar } = options
    const ours = builtinPack()
    const builtin = vanillaJar
      ? await jarPack(vanillaJar, ours).catch((error: unknown) => {
          throw fileError(`take the game's data from ${vanillaJar}`, error)
        })
      : readOnce(ours)
    const packs = new Packs(options, builtin, readOrder(orderFile(dir)))
    await packs.#apply(
      (order) => order,
      () => undefined,
    )
    return packs
  }

  get data(): GameData {
    return this.#data
  }

  /** Enabled packs in load order, then the others, as they were found by the last load. */
  list(): PackInfo[] {
    const enabled = this.order.enabled.toSpliced(this.order.enabled[0] === VANILLA ? 1 : 0, 0, WYSPA)
    return [...new Set([...enabled, VANILLA, ...this.#present])].map((name) => ({
      name,
      enabled: enabled.includes(name),
      description: this.#descriptions.get(name) ?? '',
    }))
  }

  /** Reads the folder again. It fails if a working pack has become too large, or unreadable as in mid-upload. */
  reload(): Promise<PackChange> {
    return this.#change((order) => order)
  }

  /** Also takes a pack that has only just been put in the folder. */
  enable(typed: string, position: Position = 'last'): Promise<PackChange> {
    return this.#change((order, names) => {
      const name = packNamed(typed, names)
      if (!name) return refusal('unknown-pack', typed)
      if (name === WYSPA || this.order.enabled.includes(name)) return refusal('already-enabled', name)
      const rest = withDisabled(order, name)
      if (typeof position === 'string') return withEnabled(rest, name, position)
      const typedOther = 'before' in position ? position.before : position.after
      const other = packNamed(typedOther, names)
      if (!other) return refusal('unknown-pack', typedOther)
      if (other === WYSPA) return withEnabled(rest, name, 'first')
      if (!rest.enabled.includes(other)) return refusal('not-enabled', other)
      return withEnabled(rest, name, 'before' in position ? { before: other } : { after: other })
    })
  }

  /** Disabling `vanilla` removes its recipes and advancements, but not its tags or loot. */
  disable(typed: string): Promise<PackChange> {
    return this.#change((order, names) => {
      const name = packNamed(typed, names)
      if (!name) return refusal('unknown-pack', typed)
      if (name === WYSPA) return refusal('always-on', name)
      return order.enabled.includes(name) ? withDisabled(order, name) : refusal('not-enabled', name)
    })
  }

  async #change(edit: Edit): Promise<PackChange> {
    if (this.#busy) return { ok: false, reason: 'busy' }
    this.#busy = true
    try {
      return await this.#apply(edit, inSlices())
    } catch (err) {
      const cause = err instanceof Error ? err.message : String(err)
      this.options.log.error(err instanceof SettingsError ? {} : { err }, `The data packs were not reloaded: ${cause}`)
      return { ok: false, reason: 'failed', problems: [{ severity: 'error', pack: '', file: '', field: '', cause }] }
    } finally {
      this.#busy = false
    }
  }

  async #apply(edit: Edit, pause: Pause): Promise<PackChange> {
    const { dir, limits, log } = this.options
    const paths = await findPacks(join(dir, 'datapacks'), log)
    const present = [...paths.keys()]
    const edited = edit(reconciled(this.order, present), [VANILLA, WYSPA, ...present])
    if ('reason' in edited) return edited
    const order = reconciled(edited, present)

    const sources = [order.enabled.includes(VANILLA) ? this.builtin : withoutRecipes(this.builtin), this.#wyspa]
    for (const name of order.enabled) if (name !== VANILLA) sources.push(await openPack(paths.get(name)!, name))
    // With nothing of the operator's to check, a server starts without what only players need.
    const deferred = this.#working.length === 0 && sources.every(({ builtin, verified }) => builtin && verified)
    const loaded = deferred ? loadDeferred(sources) : await loadSendable(sources, { limits, pause })
    const lost = loaded.packs.filter(({ name, readable }) => !readable && this.#working.includes(name))
    if (lost.length > 0) {
      const problems = lost.flatMap((pack) => pack.problems)
      for (const problem of problems) log.error(`The data packs were not reloaded: ${describeProblem(problem)}`)
      return { ok: false, reason: 'failed', problems }
    }

    // The first question reads the advancements, which should not hold up a player's tick.
    if (!deferred) loaded.data.unlocks.byJoining()
    if (!isDeepStrictEqual(order, this.order)) writeOrder(orderFile(dir), order)
    this.order = order
    this.#data = loaded.data
    this.#present = present
    this.#working = loaded.packs.filter(({ readable }) => readable).map(({ name }) => name)
    for (const { name, description } of loaded.packs) this.#descriptions.set(name, description)
    logLoaded(log, loaded)
    return { ok: true, problems: loaded.problems }
  }
}

/** Takes the order with new packs turned on, and every pack's name. */
type Edit = (order: Order, names: readonly string[]) => Order | PackRefusal

const refusal = (reason: PackRefusal['reason'], name: string): PackRefusal => ({ ok: false, reason, name })

const orderFile = (dir: string) => join(dir, 'datapacks.json')

function inSlices(): Pause {
  let since = performance.now()
  return () =>
    performance.now() - since < SLICE_MS ? undefined : setImmediate().then(() => void (since = performance.now()))
}

function logLoaded(log: Log, { packs }: Loaded): void {
  for (const { name, recipes, readable, problems } of packs) {
    if (readable && name !== VANILLA && name !== WYSPA)
      log.info(`Loaded the data pack ${name}, with ${recipes} recipe(s)`)
    for (const problem of problems.slice(0, MAX_LOGGED_PER_PACK)) {
      log[problem.severity === 'error' ? 'error' : 'warn'](describeProblem(problem))
    }
    const more = problems.length - MAX_LOGGED_PER_PACK
    if (more > 0) log.warn(`${name}: ${more} more problem(s), which "wyspa check --pack" lists`)
  }
}

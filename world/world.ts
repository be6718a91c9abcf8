import { AIR, type BlockState, stateById } from '../data/index.ts'
import { CatchUp } from './catch-up.ts'
import type { Box } from './collision.ts'
import { Edit } from './edit.ts'
import type { Entity } from './entity.ts'
import { type Action, ALLOWED, type BlockMark, type Cause, NATURE, type Policy, refuse, type Verdict } from './gate.ts'
import type {
  BlockEntity,
  BlockOrigin,
  BlockPos,
  ColumnView,
  Dimension,
  Point,
  SavedWorld,
  SoundCategory,
  Viewer,
  Weather,
  WorldEvent,
  WorldRecord,
  WorldView,
} from './ports.ts'
import { at, cellOf, DIMENSIONS, packPos } from './position.ts'
import { Random } from './random.ts'
import type { WorldConditions, WorldLimits, WorldRules } from './rules.ts'
import { captureWorld, restoreWorld } from './snapshot.ts'
import { runRandomTicks, runScheduledTicks, runUpdates } from './updates.ts'
import { WORK } from './work.ts'
import { WorldState } from './world-state.ts'

/** With this many updates waiting, players' and operators' block changes are refused until the world catches up. */
export const MAX_WAITING_UPDATES = 131_072
/** Nothing is dropped or launched beyond this share of `maxEntities`, so that the rest stays free for mining. */
const LOOSE_SHARE = 0.75
/** The longest that `markUnsavedSoon` waits. */
const SOON_TICKS = 200

export interface WorldOptions {
  readonly policy: Policy
  readonly rules: WorldRules
  readonly limits: WorldLimits
  readonly conditions: WorldConditions
  /** The save is taken in as the caller runs `restoring`, and the world is of no use before that has ended. */
  readonly gradual?: boolean
}

/** What a new world starts from; it is also the save of an empty one. */
export function emptyWorld(
  world: Pick<SavedWorld['world'], 'id' | 'dimension' | 'biome' | 'seed' | 'dayTime'>,
): SavedWorld {
  return { world: { ...world, age: 0, entities: [], ticks: [], updates: [] }, chunks: [] }
}

/** One void world. Anyone may read it; every change goes through `edit`, and so past its policy. */
export class World implements WorldView {
  readonly id: string
  readonly dimension: Dimension
  readonly seed: number
  /** Yields how many sections it has worked through, and throws if the save is damaged. See `gradual`. */
  readonly restoring: Generator<number>
  private readonly state: WorldState
  private readonly streams = new Map<string, Random>()
  private editing = 0
  private updatesLeft: number
  /** Redstone's work. It is negative after a part has overspent. */
  private redstoneLeft: number
  private catchingUp: CatchUp | undefined

  /** Throws, naming the place, if the save is damaged. */
  constructor(
    saved: SavedWorld,
    private readonly options: WorldOptions,
  ) {
    this.id = saved.world.id
    this.dimension = DIMENSIONS[saved.world.dimension]
    this.seed = saved.world.seed
    this.updatesLeft = options.limits.updatesPerTick
    this.redstoneLeft = this.redstoneBudget
    this.state = new WorldState(this.dimension, options.rules)
    this.restoring = restoreWorld(this.state, saved, options.rules)
    if (!options.gradual) Array.from(this.restoring)
  }

  get age(): number {
    return this.state.age
  }

  /** Counts the rounds in which each entity has one turn. It keeps pace with `age`, unless they are over their budget. */
  get round(): number {
    return this.state.turns.round
  }

  /** Counts redstone's ticks since the world was loaded. It keeps pace with `age`, unless they are over their budget. */
  get beat(): number {
    return this.state.circuits.beat
  }

  get conditions(): WorldConditions {
    return this.options.conditions
  }

  get randomTickSpeed(): number {
    return this.options.limits.randomTickSpeed
  }

  get biome(): string {
    return this.conditions.biome ?? this.state.biome
  }

  get dayTime(): number {
    return this.conditions.dayTime ?? this.state.dayTime
  }

  get daylightCycle(): boolean {
    return this.conditions.dayTime === undefined
  }

  get weather(): Weather {
    return this.conditions.weather ?? this.state.weather?.kind ?? 'clear'
  }

  /** The weather that nature has made, whatever the conditions show. */
  get weatherSpell(): WorldRecord['weather'] {
    return this.state.weather
  }

  get lightSettled(): boolean {
    return this.state.lighting.settled
  }

  get entities(): ReadonlySet<Entity> {
    return this.state.entities
  }

  /** Whether any entity is an `object`, such as a dropped item. */
  get hasObjects(): boolean {
    return this.state.objects > 0
  }

  /** Scheduled ticks, due or not, and neighbour updates that wait. */
  get waiting(): { ticks: number; updates: number } {
    const { ticks, updates, circuits } = this.state
    return { ticks: ticks.size + circuits.cueCount, updates: updates.size + circuits.wokenCount }
  }

  get viewerCount(): number {
    return this.state.audience.size
  }

  /** Changes whenever a `countOf` does. It is not saved. */
  get censusRevision(): number {
    return this.state.store.census.revision
  }

  /** How many such blocks stand here, in any state, without a scan. Each half of a door is one; air is not counted. */
  countOf(blockName: string): number {
    return this.state.store.census.countOf(blockName)
  }

  /** The bodies of the players who are here. */
  bodies(): IterableIterator<Entity> {
    return this.state.audience.bodies()
  }

  /** Whether a block can exist there. */
  contains(pos: BlockPos): boolean {
    return this.state.store.contains(pos)
  }

  /** Air outside the world. */
  blockAt(pos: BlockPos): BlockState {
    this.state.meter.work++
    return this.contains(pos) ? stateById(this.state.store.get(pos.x, pos.y, pos.z)) : AIR
  }

  blockEntityAt(pos: BlockPos): BlockEntity | undefined {
    return this.contains(pos) ? this.columnOf(pos)?.entities.get(packPos(pos)) : undefined
  }

  markAt(pos: BlockPos): BlockMark | undefined {
    return this.contains(pos) ? this.columnOf(pos)?.marks.get(packPos(pos)) : undefined
  }

  originAt(pos: BlockPos): BlockOrigin | undefined {
    return this.state.store.originAt(pos)
  }

  /** Light follows block changes at the end of the tick. */
  blockLightAt({ x, y, z }: BlockPos): number {
    return this.state.lighting.block.get(x, y, z)
  }

  /** As at noon. */
  skyLightAt({ x, y, z }: BlockPos): number {
    return this.dimension.hasSkyLight ? this.state.lighting.sky.get(x, y, z) : 0
  }

  highestBlockAt(x: number, z: number, matches: (state: BlockState) => boolean): BlockPos | undefined {
    const height = this.columnOf(at(x, 0, z))?.heightAt(cellOf(x, 0, z), matches)
    return height ? at(x, this.dimension.minY + height - 1, z) : undefined
  }

  columnView(chunkX: number, chunkZ: number): ColumnView | undefined {
    return this.state.store.column(chunkX, chunkZ)
  }

  /** In the order in which they came into the world. */
  entitiesIn(box: Box): Entity[] {
    return this.state.index.within(box)
  }

  /** A stream of chance for one purpose, so that drawing from one never shifts another. */
  random(stream: string): Random {
    let random = this.streams.get(stream)
    if (!random) this.streams.set(stream, (random = new Random(this.seed, `${stream}@${this.age}`)))
    return random
  }

  /** The gate: the world's own limits, then its policy. */
  check(cause: Cause, action: Action): Verdict {
    const { policy, limits } = this.options
    if ('pos' in action && !this.contains(action.pos)) return refuse('outside-world')
    const verdict = policy.check(cause, action)
    if (!verdict.ok) return verdict
    const { entities, updates } = this.state
    if (cause.kind !== 'nature' && 'to' in action && updates.size >= MAX_WAITING_UPDATES) return refuse('world-busy')
    const loose = action.kind === 'drop' || action.kind === 'launch'
    if (!loose && (action.kind !== 'break' || cause.kind !== 'player')) return verdict
    return entities.size >= limits.maxEntities * (loose ? LOOSE_SHARE : 1) ? refuse('too-many-entities') : verdict
  }

  /** Whether players may add that much data to the block at `pos`, or without one to the ground. See weight.ts. */
  checkRoom(bytes: number, pos?: BlockPos): Verdict {
    return bytes <= 0 || this.state.hasRoomFor(bytes, pos) ? ALLOWED : refuse('too-much-data')
  }

  /** Lends a handle for the length of the call. Edits may nest; blocks react when the outermost one ends. */
  edit<T>(cause: Cause, change: (edit: Edit) => T): T {
    const result = this.lend(cause, change)
    try {
      if (this.editing === 0) this.react()
    } catch (error) {
      // The fault is the world's, not that of whoever made the edit.
      this.state.failure ??= { error }
    }
    return result
  }

  /** Brings a player in. Who may come is decided before this. */
  admit(body: Entity, viewer: Viewer): void {
    this.state.audience.seat(body, viewer)
    this.state.add(body)
  }

  dismiss(body: Entity): void {
    this.state.remove(body)
  }

  /** Has viewers follow a `still` entity's changes at the end of the tick. */
  refresh(entity: Entity): void {
    this.state.audience.refresh(entity)
  }

  /** Shows an effect to those near `from` at the end of the tick. `except` is a player whose client predicts it. */
  announce(event: WorldEvent, from: Point, except?: Entity): void {
    this.state.audience.announce(event, from, except)
  }

  /** Shows every viewer at once an event that its client acts on with the blocks as they stand now: a piston's move. */
  announceNow(event: WorldEvent): void {
    this.state.tellNow(event)
  }

  /** Shows an event to those who see all the entities that it names. */
  announceAbout(event: WorldEvent, subjects: readonly Entity[], except?: Entity): void {
    this.state.audience.announceAbout(event, subjects, except)
  }

  playSound(
    sound: string,
    from: Point,
    options: { category?: SoundCategory; volume?: number; pitch?: number; except?: Entity } = {},
  ): void {
    const { category = 'block', volume = 1, pitch = 1, except } = options
    this.announce({ kind: 'sound', sound, category, at: at(from.x, from.y, from.z), volume, pitch }, from, except)
  }

  /** Tells one viewer at once what stands at a position, to undo what its client wrongly predicted. */
  resend(viewer: Viewer, pos: BlockPos): void {
    const { x, y, z } = pos
    if (y < this.dimension.minY || y >= this.dimension.minY + this.dimension.height) return
    const section = at(x >> 4, y >> 4, z >> 4)
    viewer.see({ kind: 'blocks', section, cells: [cellOf(x, y, z)], states: [this.blockAt(pos).id] })
    const entity = this.blockEntityAt(pos)
    if (entity) viewer.see({ kind: 'blockEntity', entity })
  }

  /** Runs one tick. Throws if a rule does, or has done since the last tick. */
  step(): void {
    const { state } = this
    const { rules, limits } = this.options
    const { failure } = state
    state.failure = undefined
    if (failure) throw failure.error
    state.age++
    if (this.daylightCycle) state.dayTime++
    if (state.age === state.saveDue) state.unsaved = true
    this.updatesLeft = limits.updatesPerTick
    this.redstoneLeft = Math.min(0, this.redstoneLeft) + this.redstoneBudget
    this.edit(NATURE, (edit) => {
      this.runCircuits(edit)
      const react = () => this.react() && this.updatesLeft > 0
      if (react() && state.ticks.size > 0) runScheduledTicks(edit, state, rules, limits.scheduledTicksPerTick, react)
      if (state.store.ticking.size > 0) this.grow(edit)
      if (this.catchingUp?.advance(edit)) this.catchingUp = undefined
      rules.step?.(edit)
      state.turns.run(edit, limits.entityWorkPerTick)
    })
  }

  /** Has plants and furnaces make up for ticks that the world did not run, over its next few ticks. */
  catchUp(ticks: number): void {
    this.state.unsaved = true
    this.catchingUp = this.lend(NATURE, (edit) => new CatchUp(edit, this.state, this.options.rules, ticks))
  }

  /** Ends a tick: spreads light and sends the gathered changes to the viewers. */
  publish(): void {
    this.state.publish()
  }

  /** Has the next capture save what changes all the time and is not worth a save by itself, such as the hour. */
  markUnsaved(): void {
    this.state.unsaved = true
  }

  /** For a change whose loss in a crash harms nobody, such as an item's drifting: it is saved within 10 s. */
  markUnsavedSoon(): void {
    this.state.saveDue ??= this.age + SOON_TICKS
  }

  /** What changed since the last capture, or undefined. `now` is saved with it. */
  capture(now?: number): SavedWorld | undefined {
    return this.state.unsaved ? captureWorld(this, this.state, now) : undefined
  }

  private get redstoneBudget(): number {
    const { limits } = this.options
    return limits.redstoneWorkPerTick ?? limits.entityWorkPerTick
  }

  private columnOf({ x, z }: BlockPos) {
    return this.state.store.column(x >> 4, z >> 4)
  }

  private lend<T>(cause: Cause, change: (edit: Edit) => T): T {
    const edit = new Edit(this, cause, this.state, this.options.rules)
    this.editing++
    try {
      return change(edit)
    } finally {
      this.editing--
      edit.expire()
    }
  }

  /** Random ticks. What they alone change stays within this world, and grows again after a crash, so its save can wait. */
  private grow(edit: Edit): void {
    const { state } = this
    const wasSaved = !state.unsaved
    runRandomTicks(edit, state, this.options.rules, this.randomTickSpeed)
    if (!this.react() || !wasSaved || !state.unsaved) return
    state.unsaved = false
    this.markUnsavedSoon()
  }

  /** A cue runs only when all that came before it has had its effect. */
  private runCircuits(edit: Edit): void {
    const { state } = this
    const ready = () => this.react() && state.circuits.wokenCount === 0 && this.redstoneLeft > 0
    if (!ready()) return
    state.circuits.runBeat(({ pos, target }) => {
      const [left, before] = [this.redstoneLeft, state.meter.work]
      state.unsaved = true
      if (this.blockAt(pos).is(target))
        this.options.rules.scheduledTick(edit, { pos, kind: 'block', target, due: state.age })
      this.react()
      this.redstoneLeft = left - (state.meter.work - before) - WORK.part
      return ready()
    })
  }

  private runWoken(edit: Edit): void {
    const { state } = this
    while (this.redstoneLeft > 0) {
      const pos = state.circuits.nextWoken()
      if (!pos) return
      const before = state.meter.work
      state.meter.work += WORK.part
      this.options.rules.woken?.(edit, pos, this.blockAt(pos))
      this.redstoneLeft -= state.meter.work - before
    }
  }

  /** Runs woken parts and waiting updates within the tick's budgets. True if no update is left. */
  private react(): boolean {
    const { state } = this
    const { updates, circuits } = state
    const partsWait = () => circuits.wokenCount > 0 && this.redstoneLeft > 0
    while (partsWait() || (updates.size > 0 && this.updatesLeft > 0)) {
      this.lend(NATURE, (edit) => {
        this.runWoken(edit)
        this.updatesLeft = runUpdates(edit, state, this.options.rules, this.updatesLeft)
      })
    }
    return updates.size === 0
  }
}

import { AIR, type BlockState, type JsonObject } from '../data/index.ts'
import { PRIORITY, type Priority } from './circuits.ts'
import type { Entity } from './entity.ts'
import { type Action, ALLOWED, type BlockChange, type Cause, NATURE, type Verdict } from './gate.ts'
import type { BlockPos, WorldRecord } from './ports.ts'
import { packPos } from './position.ts'
import type { WorldRules } from './rules.ts'
import { weightOf } from './weight.ts'
import type { WorldState } from './world-state.ts'
import type { World } from './world.ts'

export const place = (
  pos: BlockPos,
  state: BlockState,
  extra?: Pick<BlockChange, 'data' | 'mark' | 'origin'>,
): BlockChange => ({
  kind: 'place',
  pos,
  state,
  ...extra,
})

/** Breaks a block, leaving air or `left`. Drops are the caller's business; a container's contents are not. */
export const remove = (pos: BlockPos, left = AIR): BlockChange => ({ kind: 'break', pos, state: left })

/** Works a block that stays, such as a door, or stores new data in it. */
export const alter = (pos: BlockPos, state: BlockState, data?: JsonObject): BlockChange => ({
  kind: 'use',
  pos,
  state,
  data,
})

/** The only way to change a world. It is lent by `world.edit`, and throws if used after that call has returned. */
export class Edit {
  private open = true

  constructor(
    readonly world: World,
    readonly cause: Cause,
    private readonly state: WorldState,
    private readonly rules: WorldRules,
  ) {}

  /** Asks the gate and changes nothing. */
  check(action: Action): Verdict {
    this.assertOpen()
    return this.world.check(this.cause, action)
  }

  /** Asks the gate about a batch and changes nothing. */
  checkAll(changes: readonly BlockChange[]): Verdict {
    for (const { kind, pos, state, data } of changes) {
      const verdict = this.check({ kind, pos, from: this.world.blockAt(pos), to: state })
      if (!verdict.ok) return verdict
      const room = data && this.cause.kind === 'player' ? this.checkRoom(pos, data) : ALLOWED
      if (!room.ok) return room
    }
    return ALLOWED
  }

  /** Makes all the changes, or none if one is refused. Neighbours react when the outermost edit ends. */
  apply(changes: readonly BlockChange[]): Verdict {
    const verdict = this.checkAll(changes)
    if (!verdict.ok) return verdict
    const ended = changes.map((change) => ({ state: this.world.blockAt(change.pos), entity: this.state.write(change) }))
    changes.forEach(({ pos, state, data }, index) => {
      const from = ended[index]!.state
      if (from !== state || data) this.rules.written?.(this, pos, from, state)
    })
    for (const { state, entity } of ended) {
      if (entity) this.world.edit(NATURE, (edit) => this.rules.blockEntityRemoved(edit, entity, state))
    }
    return verdict
  }

  /**
   * Turns a block into another, which keeps its origin: a use if it stays the same kind, a break if it becomes air, and
   * otherwise a placement.
   */
  setBlock(pos: BlockPos, state: BlockState): Verdict {
    if (this.world.blockAt(pos).type === state.type) return this.apply([alter(pos, state)])
    return this.apply([state.isAir ? remove(pos, state) : place(pos, state, { origin: this.world.originAt(pos) })])
  }

  /** Replaces the data of the container at `pos`, as a `take` action. For a player, ask `world.checkRoom` first. */
  setContents(pos: BlockPos, data: JsonObject): Verdict {
    const block = this.world.blockAt(pos)
    const verdict = this.check({ kind: 'take', pos, block })
    if (!verdict.ok) return verdict
    this.state.write(alter(pos, block, data))
    this.rules.written?.(this, pos, block, block)
    return verdict
  }

  /** Asks for a tick of the block now at `pos`, or of the fluid in it, after at least one tick. */
  schedule(pos: BlockPos, delay: number, kind: 'block' | 'fluid' = 'block'): void {
    this.assertOpen()
    const block = this.world.blockAt(pos)
    const target = kind === 'block' ? block.name : block.fluid
    if (!target || block.isAir) return
    this.state.ticks.add({ pos, kind, target, due: this.state.age + Math.max(1, delay) })
    this.state.unsaved = true
  }

  /** Like `schedule` for a block, but it moves a tick that is already waiting. */
  reschedule(pos: BlockPos, delay: number): void {
    this.assertOpen()
    const target = this.world.blockAt(pos).name
    this.state.ticks.add({ pos, kind: 'block', target, due: this.state.age + Math.max(1, delay) }, true)
    this.state.unsaved = true
  }

  /**
   * Like `schedule` for a block, but in redstone's time: see circuits.ts. A block holds one cue, which ends with it, and
   * asking again while it waits does nothing.
   */
  cue(pos: BlockPos, beats: number, priority: Priority = PRIORITY.normal): void {
    this.assertOpen()
    const block = this.world.blockAt(pos)
    if (block.isAir) return
    this.state.circuits.cue(pos, block.name, beats, priority)
    this.state.unsaved = true
  }

  /** Like `cue`, but it moves one that is already waiting. */
  recue(pos: BlockPos, beats: number, priority?: Priority): void {
    this.assertOpen()
    this.state.circuits.cancel(packPos(pos))
    this.cue(pos, beats, priority)
  }

  /** Has the block at `pos` look at its power, when the outermost edit or the present cue ends. */
  wake(pos: BlockPos): void {
    this.assertOpen()
    if (this.world.contains(pos)) this.state.circuits.wake(packPos(pos))
  }

  spawn(entity: Entity, kind: 'spawn' | 'drop' | 'launch' = 'spawn'): Verdict {
    const allowed = this.check({ kind, entity })
    const verdict = allowed.ok && kind === 'drop' ? this.world.checkRoom(entity.dataBytes) : allowed
    if (verdict.ok) this.state.add(entity)
    return verdict
  }

  despawn(entity: Entity, kind: 'change' | 'handle' | 'pickUp' = 'change'): Verdict {
    const verdict = this.check({ kind, entity })
    if (verdict.ok) this.state.remove(entity)
    return verdict
  }

  /** Asks to change an entity that stays, and has it saved if that is allowed. Make the change in the same tick. */
  touch(entity: Entity, kind: 'change' | 'handle' | 'pickUp' = 'change'): Verdict {
    const verdict = this.check({ kind, entity })
    if (verdict.ok) this.state.unsaved = true
    return verdict
  }

  /** A world whose conditions fix the hour or the weather goes on showing that. */
  setSky(sky: Partial<Pick<WorldRecord, 'dayTime' | 'weather'>>): Verdict {
    const verdict = this.check({ kind: 'sky' })
    if (verdict.ok) Object.assign(this.state, sky, { unsaved: true })
    return verdict
  }

  /** Called by the world that lent the handle. */
  expire(): void {
    this.open = false
  }

  private checkRoom(pos: BlockPos, data: JsonObject): Verdict {
    return this.world.checkRoom(weightOf(data) - weightOf(this.world.blockEntityAt(pos)?.data), pos)
  }

  private assertOpen(): void {
    if (!this.open) throw new Error('An edit was used after its callback returned')
  }
}

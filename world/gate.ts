import { z } from 'zod'
import type { BlockState, JsonObject, MessageArgs } from '../data/index.ts'
import type { Entity } from './entity.ts'
import type { BlockOrigin, BlockPos } from './ports.ts'

/**
 * Who is behind a change. `admin` is an operator's command; an operator's hands are a player's. Mobs are nature. Arrows,
 * primed TNT and the like keep the cause that started them, and save it, so they are judged by who sent them.
 * `luredBy` is the id of the player whom a mob was after, and who therefore chose where it struck. `trap` marks
 * what players built but nobody holds, such as a dispenser's arrow: it hurts players only where they may hurt each other.
 */
export type Cause =
  | { readonly kind: 'player'; readonly playerId: string }
  | { readonly kind: 'nature'; readonly luredBy?: string; readonly trap?: true }
  | { readonly kind: 'admin' }

export const NATURE: Cause = { kind: 'nature' }
export const TRAP: Cause = { kind: 'nature', trap: true }
export const ADMIN: Cause = { kind: 'admin' }

export const causeSchema: z.ZodType<Cause> = z.union([
  z.object({ kind: z.literal('player'), playerId: z.string() }),
  z.object({ kind: z.literal('nature'), luredBy: z.string().optional(), trap: z.literal(true).optional() }),
  z.object({ kind: z.literal('admin') }),
])

/** The id of the player who did it, or who lured the mob that did. */
export const playerBehind = (cause: Cause): string | undefined =>
  cause.kind === 'player' ? cause.playerId : cause.kind === 'nature' ? cause.luredBy : undefined

/** What a policy is asked about. */
export type Action =
  /** `use` changes or works a block that stays: a door, a sign's text, a bucket. `blast` is an explosion's break. */
  | {
      readonly kind: 'place' | 'break' | 'use' | 'blast'
      readonly pos: BlockPos
      readonly from: BlockState
      readonly to: BlockState
    }
  /** `open` looks into a container; `take` changes what it holds, in either direction. */
  | { readonly kind: 'open' | 'take'; readonly pos: BlockPos; readonly block: BlockState }
  /**
   * `drop` is an item leaving a player's hand, and `spawn` any other new entity. `change` is an entity's own doing:
   * moving, merging, running out of time. `launch` is a projectile leaving a hand. `handle` is a right click that
   * changes an entity: breeding, shearing, milking, leading or naming a mob, or filling a frame or an armour stand.
   */
  | { readonly kind: 'spawn' | 'drop' | 'launch' | 'pickUp' | 'handle' | 'change'; readonly entity: Entity }
  /** Dealing with a villager or the wandering trader, or bartering with a piglin. */
  | { readonly kind: 'trade'; readonly entity: Entity }
  /** Any harm: damage, a push, fire or an effect. `damageType` is an id such as `fall`. */
  | { readonly kind: 'hurt'; readonly entity: Entity; readonly damageType: string }
  /** Sets the hour or the weather. */
  | { readonly kind: 'sky' }

/** A refusal's reason becomes the message `refusal-<reason>`, with `args` as its arguments. */
export type Refusal = { readonly ok: false; readonly reason: string; readonly args?: MessageArgs }
export type Verdict = { readonly ok: true } | Refusal

export const ALLOWED: Verdict = { ok: true }
export const refuse = (reason: string, args?: MessageArgs): Refusal => ({ ok: false, reason, ...(args && { args }) })

/** Decides what may happen in one world. It has no side effects, so it may be asked in advance. */
export interface Policy {
  check(cause: Cause, action: Action): Verdict
}

/** A note on one block that is saved with it and ends when the block is replaced. */
export const BLOCK_MARKS = ['was_lava', 'no_drop', 'sure_sapling'] as const
export type BlockMark = (typeof BLOCK_MARKS)[number]

export interface BlockChange {
  readonly kind: 'place' | 'break' | 'use' | 'blast'
  readonly pos: BlockPos
  readonly state: BlockState
  /** For a block with a block entity. Without it a new block starts empty, and one that stays keeps its data. */
  readonly data?: JsonObject
  readonly mark?: BlockMark
  /** Without it a new kind of block has none, and one that stays keeps its own. Air and fluids never have one. */
  readonly origin?: BlockOrigin | undefined
}

/**
 * A player can be away: their client shows a stage or plays a double, while their body stays in its world, hidden,
 * beyond harm and frozen in time. Nothing that is saved knows of either, and `leaveWorld` always ends the absence.
 */
import {
  blockPosOf,
  type EntityView,
  type Pose,
  refuse,
  type Slot,
  type Text,
  type Verdict,
  type Viewer,
  type WorldView,
} from '../../world/index.ts'
import { Screen } from '../inventory/screen.ts'
import type { Window } from '../inventory/window.ts'
import type { HeldKeys, Intent, PlayerStatus } from '../ports.ts'
import { FULL_FOOD } from '../vitals/hunger.ts'
import type { ServerIntent } from './intents.ts'
import type { Player } from './player.ts'
import { leaveWorld } from './presence.ts'

export interface Stage {
  /** Only looked at: nobody is in it. */
  readonly world: WorldView
  readonly pose: Pose
  keysChanged(keys: HeldKeys): void
  /** Called once, however the absence ends. */
  ended(): void
}

/** A double is a second `Player` on the same client, with items, health and a world of its own. Nothing saves it. */
export interface Outing {
  readonly double: Player
  /** Gets what the client asks for, but for the recipe book, which stays the player's own. */
  act(intent: Exclude<Intent, ServerIntent>): void
  /** Called once, however the absence ends. */
  ended(): void
}

export type Absence = Stage | Outing

const BLIND: Viewer = { see: () => undefined, hasChunk: () => false }
const NO_SLOTS: readonly Slot[] = Array<Slot>(46).fill(null)

/** As a spectator a client draws no hand, hotbar, hearts or crosshair, and while it flies Shift does not lower its eyes. */
const ONLOOKER = {
  gameMode: 'spectator',
  flying: true,
  mayFly: true,
  health: 20,
  food: FULL_FOOD,
  effects: [],
} as const satisfies Partial<PlayerStatus>

/** A client widens its view by a tenth in flight, and scales it by (speed / 0.1 + 1) / 2. At this speed the two cancel. */
const STAGE_SPEED = 0.1 * (2 / 1.1 - 1)

function statusOnStage({ status }: Player): PlayerStatus {
  return { ...status, ...ONLOOKER, attributes: { ...status.attributes, max_health: 20, movement_speed: STAGE_SPEED } }
}

/** Their own body without its flames and swirls, which would be drawn in front of the stage. */
function standIn({ body }: Player): EntityView {
  const { id, uuid, type, position, velocity, yaw, headYaw, pitch, onGround } = body
  return {
    id,
    uuid,
    type,
    position,
    velocity,
    yaw,
    headYaw,
    pitch,
    onGround,
    traits: () => ({}),
    equipment: () => undefined,
  }
}

/**
 * For someone alive. A double is for the caller to put into its world. To bring the player back, have them leave their
 * world and enter it again.
 */
export function goAway(player: Player, absence: Absence): void {
  const { body, client } = player
  leaveWorld(player)
  player.away = absence
  body.fitVisibility()
  player.world.admit(body, BLIND)
  if ('double' in absence) return
  const { world, pose } = absence
  const status = statusOnStage(player)
  client.enterWorld({ world, entityId: body.id, pose, spawn: blockPosOf(pose), status, bare: true })
  client.see({ kind: 'entityTraits', entity: standIn(player) })
  client.showSlots(NO_SLOTS, null, true)
}

/** Only keys reach a stage, and nothing reaches the body or the inventory. */
export function actAway({ client, recipeBook }: Player, absence: Absence, intent: Exclude<Intent, ServerIntent>): void {
  if ('double' in absence) {
    if (intent.kind === 'recipeSeen') return recipeBook.seen(intent.listing)
    if (intent.kind === 'bookSettings') return recipeBook.configure(intent.book, intent.open, intent.filtering)
    return absence.act(intent)
  }
  if (intent.kind === 'keys') absence.keysChanged(intent.keys)
  if (intent.kind === 'click' || intent.kind === 'creativeSlot') client.showSlots(NO_SLOTS, null, true)
}

/** No window opens for someone who is away or for their double, whichever command or block asks for it. */
export class AttendedScreen extends Screen {
  constructor(private readonly owner: Player) {
    super(owner)
  }

  override open(menu: string, title: Text, window: Window): Verdict {
    if (this.owner.original ?? this.owner.double) return refuse('in-arena')
    return this.owner.away ? refuse('away') : super.open(menu, title, window)
  }
}

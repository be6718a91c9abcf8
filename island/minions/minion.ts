import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import { type EntityClick, type Game, type Player, Target } from '../../survival/index.ts'
import {
  at,
  type BlockPos,
  blockPosOf,
  type EntityCategory,
  type EntityRecord,
  type EntityTraits,
  type Equipment,
  type Text,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { MinionType } from './data.ts'
import { outfitOf, signOf, type Trouble, UNDRESSED } from './looks.ts'
import { Show } from './show.ts'
import { type MinionState, stateSchema } from './state.ts'

const saved = z.object({ yaw: z.number(), state: stateSchema })

export interface Employer {
  readonly game: Game
  clicked(player: Player, minion: Minion): Verdict
}

/** A small armour stand that nothing harms or moves. Its `Crew` does its sums, and tells it how things stand. */
export class Minion extends Target {
  readonly cell: BlockPos
  readonly show = new Show(this)
  trouble: Trouble | undefined
  private shown: { type: MinionType | undefined; tier: number; sign: Text; outfit: Equipment } | undefined

  constructor(
    private readonly employer: Employer,
    cell: BlockPos,
    public state: MinionState,
    uuid?: string,
  ) {
    super('armor_stand', employer.game.ids, at(cell.x + 0.5, cell.y, cell.z + 0.5), uuid)
    this.cell = cell
    this.onGround = true
  }

  static load(employer: Employer, { position, uuid, data }: EntityRecord): Minion {
    const { yaw, state } = saved.parse(data)
    return Object.assign(new Minion(employer, blockPosOf(position), state, uuid), { yaw })
  }

  override get category(): EntityCategory {
    return 'decoration'
  }

  override get width(): number {
    return super.width / 2
  }

  override get height(): number {
    return super.height / 2
  }

  override get still(): boolean {
    return true
  }

  present(world: World, type: MinionType | undefined, trouble: Trouble | undefined): void {
    const { shown } = this
    const { tier } = this.state
    const same = shown && shown.type === type && shown.tier === tier && this.trouble === trouble
    this.trouble = trouble
    if (same) return
    const outfit = type ? outfitOf(type, tier) : UNDRESSED
    this.shown = { type, tier, outfit, sign: signOf(this.employer.game.messages, type, tier, trouble) }
    this.revisions.traits++
    if (!isDeepStrictEqual(outfit, shown?.outfit)) this.revisions.equipment++
    this.refresh(world)
  }

  refresh(world: World): void {
    // A fishing rod tugs at whatever it has hooked.
    this.velocity.set(0, 0, 0)
    this.onGround = true
    world.refresh(this)
  }

  traits(): EntityTraits {
    const stand = { small: true, arms: true, basePlate: false, poses: this.show.poses }
    return { stand, customName: this.shown?.sign ?? null, nameVisible: true }
  }

  override equipment(): Equipment {
    return this.shown?.outfit ?? UNDRESSED
  }

  override save(): JsonObject {
    return { custom: 'minion', yaw: this.yaw, state: this.state }
  }

  override use({ player }: EntityClick): Verdict {
    return this.employer.clicked(player, this)
  }

  protected suffer(): boolean {
    return false
  }
}

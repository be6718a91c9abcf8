import { z } from 'zod'
import type { Player } from '../../survival/index.ts'
import { blockPosOf } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import { inBuildArea } from '../protection/island-policy.ts'
import type { Skyblock } from '../skyblock.ts'
import { canStand } from '../travel/safe-spot.ts'
import { isGoodName, isNamed, MAX_NAME, type Warp, warpSchema } from './warp.ts'

/** Each island's warps, and every change to them. A change takes `manageWarps`. */
export class Keeper {
  private readonly saved

  constructor(private readonly sky: Skyblock) {
    this.saved = sky.directory.section('warps', z.object({ list: z.array(warpSchema).default([]) }))
  }

  all(record: IslandRecord): readonly Warp[] {
    return this.saved.of(record).list
  }

  /** In any letter case. */
  find(record: IslandRecord, name: string): Warp | undefined {
    return this.all(record).find((warp) => isNamed(warp, name))
  }

  /** Where the player stands. A warp of that name is moved there, and a new one is private unless they say otherwise. */
  set(player: Player, record: IslandRecord, typed: string, wanted?: Warp['visibility']): void {
    const { sky } = this
    if (!sky.permits(player, record, 'manageWarps')) return
    const name = typed.normalize('NFC')
    if (!isGoodName(name)) return player.say('bad', 'warp-bad-name', { limit: MAX_NAME })
    const obstacle = this.obstacleAt(player, record)
    if (obstacle) return player.say('bad', obstacle)
    const [old, limit] = [this.find(record, name), sky.upgrades.warpLimit(record)]
    if (!old && this.all(record).length >= limit) return player.say('bad', 'warp-limit', { limit }, '/island upgrades')
    const { x, y, z, yaw, pitch } = player.body.pose
    const dimension = player.world.dimension.name
    const spot = { pose: { x, y, z, yaw, pitch }, ...(dimension !== 'overworld' && { dimension }) }
    const warp = { name, visibility: wanted ?? old?.visibility ?? 'private', ...spot }
    this.put(record, warp)
    player.say('good', old ? 'warp-moved' : 'warp-set', { name, visibility: visibilityOf(player, warp) })
    hintIfClosed(player, record, warp)
  }

  setVisibility(player: Player, record: IslandRecord, name: string, visibility: Warp['visibility']): void {
    const old = this.managed(player, record, name)
    if (!old) return
    const warp = { ...old, visibility }
    this.put(record, warp)
    player.say('good', 'warp-changed', { name: warp.name, visibility: visibilityOf(player, warp) })
    hintIfClosed(player, record, warp)
  }

  delete(player: Player, record: IslandRecord, name: string): void {
    const warp = this.managed(player, record, name)
    if (!warp) return
    this.saved.update(record, ({ list }) => ({ list: list.filter((each) => each !== warp) }))
    player.say('good', 'warp-deleted', { name: warp.name })
  }

  private managed(player: Player, record: IslandRecord, name: string): Warp | undefined {
    if (!this.sky.permits(player, record, 'manageWarps')) return undefined
    return this.find(record, name) ?? void player.say('bad', 'warp-unknown', { name })
  }

  private obstacleAt({ world, body: { pose } }: Player, record: IslandRecord): string | undefined {
    if (this.sky.loaded.of(world)?.record.id !== record.id) return 'warp-not-here'
    if (!inBuildArea(blockPosOf(pose), record.size)) return 'refusal-outside-build-area'
    return canStand(world, pose) ? undefined : 'warp-unsafe'
  }

  private put(record: IslandRecord, warp: Warp): void {
    const old = this.find(record, warp.name)
    this.saved.update(record, ({ list }) => ({
      list: old ? list.map((each) => (each === old ? warp : each)) : [...list, warp],
    }))
  }
}

export const visibilityOf = (player: Player, { visibility }: Warp): string => player.translate(`warp-${visibility}`)

function hintIfClosed(player: Player, { kind, access }: IslandRecord, { visibility }: Warp): void {
  if (visibility === 'public' && kind === 'player' && access === 'private') player.say('hint', 'warp-island-closed')
}

import { z } from 'zod'
import { entityType } from '../../../data/index.ts'
import {
  at,
  type BlockEntity,
  type BlockPos,
  blockPosOf,
  centreOf,
  distanceSquared,
  type Edit,
  type World,
} from '../../../world/index.ts'
import { defineBlocks } from '../../blocks/behaviour.ts'
import type { Game } from '../../game.ts'
import { isPlayer } from '../census.ts'
import type { MobDefinition } from '../definition.ts'
import { MOBS } from '../definitions.ts'
import { createMob, mayHold } from '../spawn.ts'
import { checkBuildArea, fits } from './ground.ts'
import { suitsSpawning } from './rules.ts'

const PLAYER_RANGE = 16
const SPREAD = 4
const TRIES = 4
const MAX_NEARBY = 6
const DELAY = { first: 20, least: 200, most: 799 }
/** Spawners are run every this many ticks, and at most so many in one world try to spawn each time. */
const ROUND_TICKS = 5
const MAX_TRYING = 64

/** Its data is `{ mob }`, an entity type, or `{}` while it is empty. */
export const spawner = defineBlocks('spawner', {
  data: z.object({
    mob: z
      .string()
      .refine((type) => entityType(type) !== undefined, 'unknown entity')
      .optional(),
  }),
})

/** Ticks left with a player near. They are not saved, and start again when a spawner is given another mob. */
const delays = new WeakMap<BlockEntity, number>()

function spawnersNearPlayers(world: World): Set<BlockEntity> {
  const found = new Set<BlockEntity>()
  for (const body of world.bodies()) {
    if (body.hidden || !isPlayer(body) || !body.alive) continue
    const { x, z } = blockPosOf(body.position)
    for (let i = 0; i < 9; i++) {
      const column = world.columnView((x >> 4) + (i % 3) - 1, (z >> 4) + Math.floor(i / 3) - 1)
      for (const entity of column?.blockEntities() ?? []) {
        if (entity.type !== 'mob_spawner') continue
        if (distanceSquared(centreOf(entity.pos), body.position) < PLAYER_RANGE ** 2) found.add(entity)
      }
    }
  }
  return found
}

export function runSpawners(game: Game, edit: Edit): void {
  const { world } = edit
  if (world.viewerCount === 0 || world.age % ROUND_TICKS !== 0 || !world.lightSettled) return
  if (world.countOf('spawner') === 0) return
  let trying = 0
  for (const entity of spawnersNearPlayers(world)) {
    const definition = MOBS.get(entity.data.mob as string)
    if (!definition) continue
    let delay = Math.max(0, (delays.get(entity) ?? DELAY.first) - ROUND_TICKS * (world.conditions.spawnerRate ?? 1))
    if (delay === 0 && trying++ < MAX_TRYING && spawnAround(game, edit, entity.pos, definition)) {
      delay = world.random('spawners').int(DELAY.least, DELAY.most)
    }
    delays.set(entity, delay)
  }
}

/** True if it now pauses: a mob has appeared, or there are enough already. A monster needs darkness but no floor. */
function spawnAround(game: Game, edit: Edit, { x, y, z }: BlockPos, definition: MobDefinition): boolean {
  const { world } = edit
  const random = world.random('spawners')
  const offset = () => (random.float() - random.float()) * SPREAD + 0.5
  const around = [x - SPREAD, y - SPREAD, z - SPREAD, x + 1 + SPREAD, y + 1 + SPREAD, z + 1 + SPREAD] as const
  let spawned = false
  for (let i = 0; i < TRIES; i++) {
    const feet = at(x + offset(), y + random.int(-1, 1), z + offset())
    const pos = blockPosOf(feet)
    if (!suitsSpawning(definition, { game, world, pos, random, reason: 'spawner' })) continue
    if (!checkBuildArea(world, pos).ok) continue
    const nearby = world.entitiesIn(around).filter(({ type }) => type === definition.type)
    if (nearby.length >= MAX_NEARBY || !mayHold(game, world, definition).ok) return true
    const mob = createMob(game, world, definition, feet, 'spawner')
    if (!fits(world, mob) || !edit.spawn(mob).ok) continue
    world.announce({ kind: 'blockCue', cue: 'spawner', pos: at(x, y, z), data: 0 }, feet)
    spawned = true
  }
  return spawned
}

import type { JsonObject } from '../../data/index.ts'
import {
  ALLOWED,
  blockPosOf,
  type Edit,
  type Point,
  type Refusal,
  refuse,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { Game } from '../game.ts'
import { mobsIn } from './census.ts'
import type { MobDefinition } from './definition.ts'
import type { SpawnReason } from './kinds.ts'
import { Mob } from './mob.ts'

/** Whether a world may hold one more of that kind: not beyond `maxMobs`, and no monster in peaceful. */
export function mayHold(game: Game, world: World, { category }: Pick<MobDefinition, 'category'>): Verdict {
  if (category === 'monster' && game.difficulty === 'peaceful') return refuse('peaceful')
  return mobsIn(world).length < game.mobSettings.maxMobs ? ALLOWED : refuse('too-many-mobs')
}

/** A new mob that is in no world yet. `state` overrides what it is born with. */
export function createMob<State extends JsonObject>(
  game: Game,
  world: World,
  definition: MobDefinition<State>,
  position: Point,
  reason: SpawnReason,
  state?: Partial<State>,
): Mob<State> {
  const site = { game, world, pos: blockPosOf(position), random: world.random('births'), reason }
  const mob = new Mob(game, definition, position, { ...definition.born(site), ...state }, reason)
  mob.yaw = mob.head.yaw = site.random.spread(180)
  mob.persistent = definition.staysForGood === true
  const gear = definition.gear?.(site, mob.state)
  if (gear && Object.keys(gear).length > 0) mob.equip(gear)
  return mob
}

/** Creates a mob and puts it in the world, if `mayHold` and the gate allow it. */
export function spawnMob<State extends JsonObject>(
  { game, edit }: { readonly game: Game; readonly edit: Edit },
  definition: MobDefinition<State>,
  position: Point,
  reason: SpawnReason,
  state?: Partial<State>,
): { readonly ok: true; readonly mob: Mob<State> } | Refusal {
  const room = mayHold(game, edit.world, definition)
  if (!room.ok) return room
  const mob = createMob(game, edit.world, definition, position, reason, state)
  const verdict = edit.spawn(mob)
  return verdict.ok ? { ok: true, mob } : verdict
}

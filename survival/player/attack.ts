import { grown } from '../../world/index.ts'
import type { Player } from './player.ts'

/** The client's reach for entities, and as much again for lag, as in vanilla. */
const ATTACK_REACH = 6

/** Nothing has health yet, so all that a blow can do is be refused. */
export function attack(player: Player, entityId: number): void {
  const { world, body } = player
  const entity = world.entitiesIn(grown(body.box, ATTACK_REACH)).find(({ id }) => id === entityId)
  if (entity && entity !== body && !entity.hidden && !body.hidden) {
    player.accept(world.check(player.cause, { kind: 'hurt', entity, damageType: 'player_attack' }))
  }
}

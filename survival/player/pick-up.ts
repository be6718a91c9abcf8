import { type Entity, grown, withCount } from '../../world/index.ts'
import { DroppedItem } from '../entities/dropped-item.ts'
import { ExperienceOrb } from '../entities/experience-orb.ts'
import type { Player } from './player.ts'

const TICKS_PER_ORB = 2
const LEVELS_PER_FANFARE = 5

/** Takes in as much of each item near the player as fits, and one experience orb every other tick. */
export function pickUpItems(player: Player): void {
  const { world, body, inventory } = player
  if (world.entities.size === world.viewerCount || player.gameMode === 'spectator') return
  const near = world.entitiesIn(grown(body.box, 1, 0.5, 1))
  if (player.ticks % TICKS_PER_ORB === 0) absorbOrb(player, near)
  for (const item of near) {
    if (!(item instanceof DroppedItem) || item.pickupDelay > 0) continue
    const { stack } = item
    const taken = withCount(stack, Math.min(stack.count, inventory.roomFor(stack)))
    if (!taken || !world.check(player.cause, { kind: 'pickUp', entity: item }).ok) continue
    world.announceAbout({ kind: 'itemCollected', id: item.id, collectorId: body.id, count: taken.count }, [item, body])
    player.edit((edit) => (taken === stack ? edit.despawn(item, 'pickUp') : edit.touch(item, 'pickUp')))
    if (taken !== stack) item.setCount(stack.count - taken.count)
    inventory.add(taken)
  }
}

function absorbOrb(player: Player, near: readonly Entity[]): void {
  const { world, body, experience } = player
  const orb = near.filter((entity) => entity instanceof ExperienceOrb).find(({ collectable }) => collectable)
  if (!orb || !world.check(player.cause, { kind: 'pickUp', entity: orb }).ok) return
  world.announceAbout({ kind: 'itemCollected', id: orb.id, collectorId: body.id, count: 1 }, [orb, body])
  player.edit((edit) => (orb.count === 1 ? edit.despawn(orb, 'pickUp') : edit.touch(orb, 'pickUp')))
  orb.count--

  const before = experience.shown.level
  experience.add(orb.points)
  const { level } = experience.shown
  if (Math.floor(level / LEVELS_PER_FANFARE) === Math.floor(before / LEVELS_PER_FANFARE)) return
  const volume = 0.75 * Math.min(1, level / 30)
  world.playSound('entity.player.levelup', body.position, { category: 'player', volume })
}

import { grown, withCount } from '../../world/index.ts'
import { DroppedItem } from '../entities/dropped-item.ts'
import type { Player } from './player.ts'

/** Takes in as much of each item near the player as fits. */
export function pickUpItems(player: Player): void {
  const { world, body, inventory } = player
  if (world.entities.size === world.viewerCount || player.gameMode === 'spectator') return
  for (const item of world.entitiesIn(grown(body.box, 1, 0.5, 1))) {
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

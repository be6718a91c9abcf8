import { type Entity, grown, withCount } from '../../world/index.ts'
import { mend } from '../enchanting/mending.ts'
import { DroppedItem } from '../entities/dropped-item.ts'
import { ExperienceOrb } from '../entities/experience-orb.ts'
import type { Player } from './player.ts'

const TICKS_PER_ORB = 2
const LEVELS_PER_FANFARE = 5

/** Takes in as much of each item near the player as fits, and one experience orb every other tick. */
export function pickUpItems(player: Player): void {
  const { world, body, inventory } = player
  if (!world.hasObjects || player.gameMode === 'spectator' || !body.alive) return
  const near = world.entitiesIn(grown(body.box, 1, 0.5, 1))
  if (player.ticks % TICKS_PER_ORB === 0) absorbOrb(player, near)
  for (const item of near) {
    if (!(item instanceof DroppedItem) || item.pickupDelay > 0) continue
    const { stack } = item
    const taken = withCount(stack, Math.min(stack.count, inventory.roomFor(stack)))
    if (!taken || !inventory.canCarry(item.dataBytes) || !collect(player, item, taken.count, taken === stack)) continue
    if (taken !== stack) item.setCount(stack.count - taken.count)
    inventory.add(taken)
  }
}

/** False if the gate refuses. The pickup is announced while viewers still know the entity. */
function collect(player: Player, entity: Entity, count: number, whole: boolean): boolean {
  const { world, body } = player
  return player.edit((edit) => {
    if (!edit.touch(entity, 'pickUp').ok) return false
    world.announceAbout({ kind: 'itemCollected', id: entity.id, collectorId: body.id, count }, [entity, body])
    return !whole || edit.despawn(entity, 'pickUp').ok
  })
}

function absorbOrb(player: Player, near: readonly Entity[]): void {
  const { world, body, experience } = player
  const orb = near.filter((entity) => entity instanceof ExperienceOrb).find(({ collectable }) => collectable)
  if (!orb || !collect(player, orb, 1, orb.count === 1)) return
  orb.count--

  const before = experience.shown.level
  experience.add(world.random('orbs').round(mend(player, orb.points) * (1 + player.perks.experience)))
  const { level } = experience.shown
  if (Math.floor(level / LEVELS_PER_FANFARE) === Math.floor(before / LEVELS_PER_FANFARE)) return
  const volume = 0.75 * Math.min(1, level / 30)
  world.playSound('entity.player.levelup', body.position, { category: 'player', volume })
}

import { blocksMotion } from '../../../data/index.ts'
import { at, blockPosOf, boxAround, collides, eachBlockIn, type Point, type World } from '../../../world/index.ts'
import type { Living } from '../../living/living.ts'
import type { MobEvent } from '../definition.ts'

const RANGE = 32
/** How far one teleport takes it towards someone. */
const STRIDE = 16

/** The top of the first dry floor under a point. */
function floorUnder(world: World, point: Point): Point | undefined {
  const { x, y: from, z } = blockPosOf(point)
  const top = world.contains(at(x, 0, z)) ? world.highestBlockAt(x, z, blocksMotion) : undefined
  for (let y = Math.min(from - 1, top?.y ?? -Infinity); y >= world.dimension.minY; y--) {
    const floor = world.blockAt(at(x, y, z))
    if (!blocksMotion(floor)) continue
    return floor.fluid ? undefined : at(point.x, y + Math.max(0, ...floor.boxes.map((box) => box[4])), point.z)
  }
  return undefined
}

/** False if there is no floor under that point, or no dry room on it. */
function teleportOver({ mob, world }: MobEvent, point: Point): boolean {
  const feet = mob.alive ? floorUnder(world, point) : undefined
  if (!feet) return false
  const box = boxAround(feet, mob.width, mob.height)
  let dry = true
  eachBlockIn(box, (pos) => (dry &&= !world.blockAt(pos).fluid))
  if (!dry || collides(world, box)) return false
  const sound = `entity.${mob.type}.teleport`
  world.playSound(sound, mob.position.clone(), { category: 'hostile' })
  world.announceAbout({ kind: 'entityCue', id: mob.id, cue: 'teleport' }, [mob])
  mob.teleport(feet)
  mob.inWater = false
  mob.makeSound(world, sound)
  world.markUnsaved()
  return true
}

/** Tries that many random places within 32 blocks along each axis. It never lands over the void. */
export function teleportAway(event: MobEvent, tries = 1): void {
  const { mob, random } = event
  for (let i = 0; i < tries; i++) {
    if (teleportOver(event, mob.position.offset(random.spread(RANGE), random.spread(RANGE), random.spread(RANGE))))
      return
  }
}

/** One try, for someone further away than `STRIDE`. */
export function teleportTowards(event: MobEvent, other: Living): boolean {
  const { mob, random } = event
  const way = other.position.minus(mob.position).normalize().scale(STRIDE)
  return teleportOver(event, mob.position.plus(way).offset(random.spread(4), random.spread(8), random.spread(4)))
}

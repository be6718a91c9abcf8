import { blockState, type JsonObject } from '../../../data/index.ts'
import { below, type BlockChange, blockPosOf, place, remove } from '../../../world/index.ts'
import type { MobEvent } from '../definition.ts'
import { type Goal, JUMP, LOOK, MOVE, THINK_TICKS } from '../goals/index.ts'

/** The mean ticks between tries. */
const APPETITE = { adult: 1000, baby: 50 }
/** A client lowers the head for 40 ticks, and the grass goes near the end. */
const MEAL = { ticks: 40, bite: 36 }

/** The plant that it stands in, or else the grass that it stands on. */
function biteOf({ mob, game, world }: MobEvent): BlockChange | undefined {
  const pos = blockPosOf(mob.position)
  if (game.data.tags.has('block', 'edible_for_sheep', world.blockAt(pos).name)) return remove(pos)
  const ground = below(pos)
  if (!world.blockAt(ground).is('grass_block')) return undefined
  return place(ground, blockState('dirt'), { origin: world.originAt(ground) })
}

/** Now and then eats grass. Where the gate keeps the grass, it is fed all the same. */
export function graze<State extends JsonObject>(fed: (event: MobEvent<State>) => void): Goal<State> {
  let began = 0
  let bitten = false
  return {
    controls: MOVE | LOOK | JUMP,
    start(event) {
      const { mob, world, random } = event
      if (!random.chance(THINK_TICKS / APPETITE[mob.stats.baby ? 'baby' : 'adult']) || !biteOf(event)) return false
      began = world.age
      bitten = false
      world.announceAbout({ kind: 'entityCue', id: mob.id, cue: 'eatGrass' }, [mob])
      return true
    },
    keepsOn: ({ world }) => !bitten || world.age < began + MEAL.ticks,
    tick(event) {
      const { world, edit } = event
      if (bitten || world.age < began + MEAL.bite) return
      bitten = true
      const bite = biteOf(event)
      if (!bite) return
      const { pos } = bite
      const block = world.blockAt(pos)
      if (edit.apply([bite]).ok) world.announce({ kind: 'blockBroken', pos, block }, pos)
      fed(event)
    },
  }
}

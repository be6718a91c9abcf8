import { blockOfItem, blockState } from '../../../data/index.ts'
import { at, below, type BlockPos, blockPosOf, centreOf, distanceSquared, place } from '../../../world/index.ts'
import { destroyBlock } from '../../blocks/destroy.ts'
import { every, type Goal } from '../goals/index.ts'
import { errand, isAt } from './claims.ts'
import { adjusted } from './food.ts'
import { activityOf, type VillagerEvent, type VillagerState } from './state.ts'

/** A farmer works the land this far from its composter, and one block up or down. */
const FIELD = 4
const RIPE_AT: Readonly<Record<string, number>> = { wheat: 7, carrots: 7, potatoes: 7, beetroots: 3 }

const seedOf = ({ mob, game }: VillagerEvent) =>
  mob.state.pockets.find(
    ({ item }) => game.data.tags.has('item', 'villager_plantable_seeds', item) && blockOfItem(item),
  )

function choreAt(event: VillagerEvent, pos: BlockPos): 'reap' | 'sow' | undefined {
  const { world } = event
  const state = world.blockAt(pos)
  if (state.isAir) return world.blockAt(below(pos)).is('farmland') && seedOf(event) ? 'sow' : undefined
  return state.name in RIPE_AT && Number(state.properties.age) === RIPE_AT[state.name] ? 'reap' : undefined
}

function nearestChore(event: VillagerEvent, { x, y, z }: BlockPos): BlockPos | undefined {
  const from = blockPosOf(event.mob.position)
  const side = 2 * FIELD + 1
  let nearest: BlockPos | undefined
  for (let i = 0; i < 3 * side ** 2; i++) {
    const pos = at(x - FIELD + (i % side), y - 1 + Math.floor(i / side ** 2), z - FIELD + (Math.floor(i / side) % side))
    const nearer = !nearest || distanceSquared(pos, from) < distanceSquared(nearest, from)
    if (nearer && choreAt(event, pos)) nearest = pos
  }
  return nearest
}

function tend(event: VillagerEvent, pos: BlockPos): void {
  const { mob, game, world, edit } = event
  if (choreAt(event, pos) === 'reap') destroyBlock({ game, world, edit, pos, state: world.blockAt(pos) })
  if (choreAt(event, pos) !== 'sow') return
  const { item } = seedOf(event)!
  const site = { game, world, pos, state: blockState(blockOfItem(item)!) }
  if (game.behaviourOf(site.state).survives?.(site) === false || !edit.apply([place(pos, site.state)]).ok) return
  mob.update(world, { pockets: adjusted(mob.state.pockets, item, -1) })
  world.playSound('item.crop.plant', centreOf(pos))
}

/** In working hours a farmer reaps ripe crops, and sows what it has in its pockets. */
export function farm(): Goal<VillagerState>[] {
  let plot: BlockPos | undefined
  const choose = every(40, (event: VillagerEvent) => {
    const { job, profession } = event.mob.state
    if (plot && isAt(event.mob.position, plot)) tend(event, plot)
    plot = job && profession === 'farmer' && activityOf(event) === 'work' ? nearestChore(event, job) : undefined
  })
  return [choose, errand(() => plot)]
}

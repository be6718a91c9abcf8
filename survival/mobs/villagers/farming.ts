import { blockOfItem, blockState } from '../../../data/index.ts'
import { below, type BlockPos, centreOf, distanceSquared, eachBlockIn, place } from '../../../world/index.ts'
import { destroyBlock } from '../../blocks/destroy.ts'
import { every, type Goal, MOVE } from '../goals/index.ts'
import { errand, isAt } from './claims.ts'
import { adjusted } from './food.ts'
import { activityOf, type VillagerEvent, type VillagerState } from './state.ts'

/** A farmer works the land this far from its composter, and one block up or down. */
const FIELD = 4
/** It spends the rest of each shift at its composter, to restock and bake. */
const SHIFT = { ticks: 1500, afield: 1000 }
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

/** Mostly the nearest, but not always, so that a plot which it cannot reach does not hold up the rest. */
function nextChore(event: VillagerEvent, { x, y, z }: BlockPos): BlockPos | undefined {
  const gap = (pos: BlockPos) => distanceSquared(centreOf(pos), event.mob.position)
  const chores: BlockPos[] = []
  eachBlockIn([x - FIELD, y - 1, z - FIELD, x + FIELD + 1, y + 2, z + FIELD + 1], (pos) => {
    if (choreAt(event, pos)) chores.push(pos)
  })
  return chores.sort((a, b) => gap(a) - gap(b))[event.random.oneIn(4) ? chores.length >> 1 : 0]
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
  const isThere = ({ mob }: VillagerEvent) => plot !== undefined && isAt(mob.position, plot)
  const choose = every(40, (event: VillagerEvent) => {
    const { job, profession } = event.mob.state
    if (isThere(event)) tend(event, plot!)
    const afield =
      profession === 'farmer' && activityOf(event) === 'work' && event.world.age % SHIFT.ticks < SHIFT.afield
    plot = job && afield ? nextChore(event, job) : undefined
  })
  return [choose, { controls: MOVE, start: isThere, keepsOn: isThere }, errand(() => plot)]
}

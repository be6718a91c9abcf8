/** Where mobs come from, and what they give, as steps. */
import { FORTRESS_SPAWNS, type SpawnEntry, spawnList, TOWER_SPAWNS } from '../../data/index.ts'
import type { GameData, LootContext } from '../../recipes/index.ts'
import { MOBS } from '../../survival/index.ts'
import { type Amounts, type Fact, fact, leads, type Step } from './steps.ts'

export type Drops = (table: string, context: Omit<LootContext, 'random'>) => Amounts

const CLIMATES = ['temperate', 'warm', 'cold']
const NETHER = [fact.dimension('the_nether')]
/** Brewed, or thrown by a witch. */
const WEAKNESS = [fact.block('brewing_stand'), fact.mob('witch')]

const mobsOf = (list: readonly SpawnEntry[]): Fact[] =>
  list.flatMap(({ type }) => (MOBS.has(type) ? fact.mob(type) : []))

/** Monsters come to any dark floor, animals to grass, and the wandering trader anywhere. */
function* arrivals({ tags }: GameData): Iterable<Step> {
  const pasture = [...tags.members('block', 'animals_spawnable_on')].map(fact.block)
  yield leads([], [...mobsOf(spawnList('plains', 'monster')), fact.mob('wandering_trader')])
  yield leads([pasture], mobsOf(spawnList('plains', 'animal')))
  yield leads(NETHER, mobsOf(spawnList('nether_wastes', 'monster')))
  yield leads([...NETHER, fact.block('nether_bricks')], mobsOf(FORTRESS_SPAWNS))
  yield leads([fact.dimension('the_end'), fact.block('purpur_block')], mobsOf(TOWER_SPAWNS))
  yield leads([fact.mob('zombie_villager'), 'golden_apple', WEAKNESS], [fact.mob('villager')])
  yield leads([fact.mob('villager'), [...tags.members('block', 'beds')].map(fact.block)], [fact.mob('iron_golem')])
  yield leads(['iron_block', 'carved_pumpkin'], [fact.mob('iron_golem')])
}

export function* mobSteps(data: GameData, drops: Drops): Iterable<Step> {
  yield* arrivals(data)
  for (const type of MOBS.keys()) {
    const mob = fact.mob(type)
    const size = type === 'magma_cube' ? 2 : 1
    const loot = drops(`entities/${type}`, { entity: { type, size }, killer: 'player', killedByPlayer: true })
    yield leads([`${type}_spawn_egg`], [mob])
    yield leads([mob], [...loot.keys(), fact.deed('kill', type)])
  }
  for (const { type } of spawnList('plains', 'animal')) {
    yield leads([fact.mob(type), [...data.tags.members('item', `${type}_food`)]], [fact.deed('breed', type)])
  }
  const wool = drops('shearing/sheep', { entity: { type: 'sheep' } })
  yield leads([fact.mob('sheep'), 'shears'], [...wool.keys(), fact.deed('shear', 'sheep')])
  for (const variant of CLIMATES) {
    yield leads([fact.mob('chicken')], drops('gameplay/chicken_lay', { entity: { type: 'chicken', variant } }).keys())
  }
}

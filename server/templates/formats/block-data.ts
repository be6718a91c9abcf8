import { blockEntityTypeOf, type BlockState, type JsonObject, shortId } from '../../../data/index.ts'
import { behaviourOf, mobKinds } from '../../../survival/index.ts'
import type { Slot } from '../../../world/index.ts'
import { readComponents, type Reading, readSlots } from './items.ts'
import { fieldsOf, isBlank } from './json.ts'
import { readSign, SIGN_FIELDS } from './signs.ts'

/** Fields that repeat the block's place or kind, or hold passing progress that nobody would miss. */
const BOOKKEEPING =
  /^(id|Id|[xyz]|keepPacked|ContentVersion|LootTableSeed|TransferCooldown|Cook\w*Times?\w*|BurnTime|RecipesUsed\w*|(cooking|lit)_\w+|last_interacted_slot|OutputSignal|WyspaData|Paper\..*|Bukkit\..*)$/

/** Whether the game's rules keep those stacks in such a block, where a player can get at them. */
function holds(state: BlockState, items: readonly Slot[]): boolean {
  return behaviourOf(state).data?.safeParse({ items }).data?.items !== undefined
}

/** Our spawners all keep the usual pace, so of these only the mob is taken. */
const SPAWNER_FIELDS = /^(Spawn(Data|Potentials|Count|Range)|(M..Spawn)?Delay|MaxNearbyEntities|RequiredPlayerRange)$/

function readSpawner({ SpawnData }: JsonObject, { omissions }: Reading): JsonObject {
  const { id } = fieldsOf(fieldsOf(SpawnData).entity ?? SpawnData)
  if (typeof id !== 'string') return {}
  const mob = shortId(id.toLowerCase()).replace('zombie_pigman', 'zombified_piglin')
  if (mobKinds.names.includes(mob)) return { mob }
  omissions.add('mobs of spawners', mob)
  return {}
}

/** A block entity as the game saves it, in the form that our worlds keep. Undefined if nothing is left of it. */
export function readBlockData(
  state: BlockState,
  nbt: JsonObject,
  dataVersion: number,
  reading: Reading,
): JsonObject | undefined {
  const type = blockEntityTypeOf(state.name)
  const isSign = type?.endsWith('sign') ?? false
  const isSpawner = type === 'mob_spawner'
  const { Items, CustomName, custom_name, patterns, sherds, profile, components: own, ...rest } = nbt
  const looks = {
    custom_name: CustomName ?? custom_name,
    banner_patterns: isBlank(patterns) ? undefined : patterns,
    pot_decorations: sherds,
    profile,
  }
  const components = type && readComponents({ ...fieldsOf(own), ...looks }, state.name, reading)

  let items = readSlots(Items, reading)
  if (items.length > 0 && !holds(state, items)) {
    for (const stack of items) if (stack) reading.omissions.add(`items in ${state.name}`, stack.item, stack.count)
    items = []
  }
  for (const [name, value] of Object.entries(rest)) {
    const covered =
      BOOKKEEPING.test(name) || (isSign && SIGN_FIELDS.test(name)) || (isSpawner && SPAWNER_FIELDS.test(name))
    if (!covered && !isBlank(value)) reading.omissions.add('block data', `${name} of ${state.name}`)
  }
  const data = {
    ...(isSign && readSign(nbt, dataVersion)),
    ...(isSpawner && readSpawner(nbt, reading)),
    ...(items.length > 0 && { items }),
    ...(components && { components }),
  }
  return Object.keys(data).length > 0 ? data : undefined
}

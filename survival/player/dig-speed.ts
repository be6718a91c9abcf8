import type { BlockState, ToolRule } from '../../data/index.ts'
import { enchantmentLevel, type Tags } from '../../recipes/index.ts'
import { type Slot, typeOf } from '../../world/index.ts'

function toolRules(tags: Tags, tool: Slot, { name }: BlockState): ToolRule[] {
  const matches = ({ blocks }: ToolRule) =>
    [blocks].flat().some((id) => (id.startsWith('#') ? tags.has('block', id.slice(1), name) : id === name))
  return (tool && typeOf(tool).tool?.rules.filter(matches)) ?? []
}

/** Whether the block drops its loot for that tool. */
export function canHarvest(tags: Tags, tool: Slot, state: BlockState): boolean {
  if (!state.type.needsTool) return true
  return toolRules(tags, tool, state).find((rule) => rule.correctForDrops !== undefined)?.correctForDrops ?? false
}

/** The share of a block that one tick of digging breaks, as the client works it out. 1 or more is at once. */
export function digRate(
  tags: Tags,
  tool: Slot,
  state: BlockState,
  digger: { onGround: boolean; underwater: boolean },
): number {
  const { hardness } = state.type
  if (hardness < 0) return 0
  let speed = toolRules(tags, tool, state).find((rule) => rule.speed !== undefined)?.speed ?? 1
  const efficiency = enchantmentLevel(tool, 'efficiency')
  if (speed > 1 && efficiency > 0) speed += efficiency ** 2 + 1
  if (digger.underwater) speed /= 5
  if (!digger.onGround) speed /= 5
  return speed / hardness / (canHarvest(tags, tool, state) ? 30 : 100)
}

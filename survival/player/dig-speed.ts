import type { BlockState, ToolRule } from '../../data/index.ts'
import { enchantmentLevel, type Tags } from '../../recipes/index.ts'
import { type Slot, typeOf } from '../../world/index.ts'
import type { Effects } from '../living/effects.ts'

/** By level of Mining Fatigue. */
const FATIGUE = [1, 0.3, 0.09, 0.0027, 0.00081]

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

/** What Efficiency adds to the speed of a tool that suits the block. */
export function efficiencyBonus(tool: Slot): number {
  const level = enchantmentLevel(tool, 'efficiency')
  return level > 0 ? level ** 2 + 1 : 0
}

export const underwaterFactor = (helmet: Slot): number => (enchantmentLevel(helmet, 'aqua_affinity') > 0 ? 1 : 0.2)

export function effectFactor(effects: Effects): number {
  const haste = Math.max(effects.level('haste'), effects.level('conduit_power'))
  return (1 + 0.2 * haste) * FATIGUE[Math.min(FATIGUE.length - 1, effects.level('mining_fatigue'))]!
}

/**
 * The share of a block that one tick of digging breaks, as the client works it out. 1 or more is at once.
 * `factor` is for the digger's own state.
 */
export function digRate(tags: Tags, tool: Slot, state: BlockState, factor: number): number {
  const { hardness } = state.type
  if (hardness < 0) return 0
  let speed = toolRules(tags, tool, state).find((rule) => rule.speed !== undefined)?.speed ?? 1
  if (speed > 1) speed += efficiencyBonus(tool)
  return (speed * factor) / hardness / (canHarvest(tags, tool, state) ? 30 : 100)
}

import type { BlockState, BlockType } from '../../data/index.ts'
import { redstoneBlocks } from '../redstone/index.ts'
import { machineBlocks } from '../machines/index.ts'
import { enchantingBlocks } from '../enchanting/index.ts'
import { beacon } from '../beacon/index.ts'
import { cauldrons } from '../cauldron/index.ts'
import { enderChest } from '../ender-chest/index.ts'
import { brewingBlocks } from '../brewing/index.ts'
import { portalBlocks } from '../portals/index.ts'
import { farmingBlocks } from '../farming/index.ts'
import { fireBlocks } from '../fire/index.ts'
import { bubbleColumns } from '../fluids/bubbles.ts'
import { containerBlocks } from '../inventory/container-blocks.ts'
import { mobBlocks } from '../mobs/index.ts'
import { skyBlocks } from '../sky/index.ts'
import { stationBlocks } from '../stations/index.ts'
import { treeBlocks } from '../trees/index.ts'
import { vitalsBlocks } from '../vitals/index.ts'
import type { BlockBehaviour, BlockFamily } from './behaviour.ts'
import { buildingBlocks } from './building/index.ts'
import { decoratedPot } from './decorated-pot.ts'
import { concretePowder, fallingBlocks } from './falling.ts'
import { ice } from './ice.ts'
import { leaves } from './leaves.ts'
import { patternHeads } from './patterns.ts'
import { shulkerBoxes } from './shulker-box.ts'

const FAMILIES: readonly BlockFamily[] = [
  ...buildingBlocks,
  ...containerBlocks,
  ...stationBlocks,
  shulkerBoxes,
  leaves,
  ice,
  decoratedPot,
  fallingBlocks,
  concretePowder,
  bubbleColumns,
  ...patternHeads,
  ...treeBlocks,
  ...farmingBlocks,
  ...fireBlocks,
  ...vitalsBlocks,
  ...skyBlocks,
  ...mobBlocks,
  ...redstoneBlocks,
  ...machineBlocks,
  ...enchantingBlocks,
  beacon,
  enderChest,
  cauldrons,
  ...brewingBlocks,
  ...portalBlocks,
]

const merged = new Map<BlockType, BlockBehaviour>()

export function behaviourOf({ type }: BlockState): BlockBehaviour {
  let behaviour = merged.get(type)
  if (!behaviour) {
    behaviour = {}
    for (const family of FAMILIES) if (family.matches(type.name)) Object.assign(behaviour, family.behaviour)
    merged.set(type, behaviour)
  }
  return behaviour
}

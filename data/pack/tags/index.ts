/** The game's tags, as rules over names. rules.ts explains the notation. */
import type { JsonObject } from '../../game-data.ts'
import { registryEntries } from '../../registries.ts'
import { blockBehaviourTags, blockKindTags, blockSoundTags } from './blocks.ts'
import { damageTags } from './damage.ts'
import { enchantmentTags } from './enchantments.ts'
import { entityTags } from './entities.ts'
import { equipmentTags } from './equipment.ts'
import { itemKindTags } from './items.ts'
import { materialTags } from './materials.ts'
import { miningTags } from './mining.ts'
import { mobBlockTags, mobItemTags } from './mobs.ts'
import { plantTags } from './plants.ts'
import { expandTags, type TagRules } from './rules.ts'
import * as small from './small-registries.ts'
import { terrainTags } from './terrain.ts'

const TOPICS: Readonly<Record<string, readonly TagRules[]>> = {
  block: [
    materialTags,
    blockKindTags,
    blockBehaviourTags,
    blockSoundTags,
    miningTags,
    plantTags,
    terrainTags,
    mobBlockTags,
  ],
  item: [materialTags, itemKindTags, equipmentTags, mobItemTags],
  entity_type: [entityTags],
  damage_type: [damageTags],
  enchantment: [enchantmentTags],
  banner_pattern: [small.bannerPatternTags],
  dialog: [small.dialogTags],
  fluid: [small.fluidTags],
  game_event: [small.gameEventTags],
  instrument: [small.instrumentTags],
  painting_variant: [small.paintingTags],
  point_of_interest_type: [small.pointOfInterestTags],
  potion: [small.potionTags],
  timeline: [small.timelineTags],
}

/** Every tag that the game sends to clients, biomes' aside, as a tag file by its path in the pack. */
export function builtinTagFiles(): Map<string, JsonObject> {
  const files = new Map<string, JsonObject>()
  for (const [registry, topics] of Object.entries(TOPICS)) {
    for (const [tag, values] of expandTags(registryEntries(registry), topics)) {
      files.set(`data/minecraft/tags/${registry}/${tag}.json`, { values })
    }
  }
  return files
}

/** Components that name an item, colour it or change how it is drawn. */
import type { Json } from '../../../data/index.ts'
import { isList } from '../../wire/nbt.ts'
import { DYES } from '../../wire/registries.ts'
import { anyOf, list, orElse, spelled, struct, table } from '../shapes.ts'
import * as v from '../values.ts'

export const dye = v.choice(DYES)

/** A number, or red, green and blue from 0 to 1. */
const color = spelled(v.int, (value) =>
  isList(value) && value.length === 3
    ? value.reduce<number>((rgb, part) => rgb * 256 + v.integer(Math.floor(Number(part) * 255), 0, 255), 0)
    : value,
)

const assetName = v.string(256, /^[a-z0-9_./-]+$/)
const trimMaterial = v.holder(
  'trim_material',
  struct({
    asset_name: assetName,
    override_armor_assets: orElse(table(v.identifier, assetName), {}),
    description: v.text,
  }),
)
const trimPattern = v.holder(
  'trim_pattern',
  struct({ asset_id: v.identifier, description: v.text, decal: orElse(v.bool, false) }),
)
const bannerPattern = v.holder('banner_pattern', struct({ asset_id: v.identifier, translation_key: v.string() }))

const explosion = struct({
  shape: v.choice('small_ball large_ball star creeper burst'),
  colors: anyOf(v.int),
  fade_colors: anyOf(v.int),
  has_trail: orElse(v.bool, false),
  has_twinkle: orElse(v.bool, false),
})

const allFourSides = (sherds: v.Maybe) =>
  isList(sherds) ? [...sherds, ...Array<Json>(Math.max(4 - sherds.length, 0)).fill('brick')] : sherds

export const LOOKS: Record<string, v.Value> = {
  custom_name: v.text,
  item_name: v.text,
  item_model: v.identifier,
  lore: list(v.text),
  rarity: v.choice('common uncommon rare epic'),
  tooltip_display: struct({
    hide_tooltip: orElse(v.bool, false),
    hidden_components: anyOf(v.entry('data_component_type')),
  }),
  tooltip_style: v.identifier,
  custom_model_data: struct({
    floats: anyOf(v.float()),
    flags: anyOf(v.bool),
    strings: anyOf(v.string()),
    colors: anyOf(color),
  }),
  enchantment_glint_override: v.bool,
  dye,
  dyed_color: color,
  base_color: dye,
  map_color: v.int,
  trim: struct({ material: trimMaterial, pattern: trimPattern }),
  provides_trim_material: trimMaterial,
  banner_patterns: list(struct({ pattern: bannerPattern, color: dye })),
  provides_banner_patterns: v.entrySet('banner_pattern'),
  pot_decorations: spelled(list(v.entry('item'), 4), allFourSides),
  firework_explosion: explosion,
  fireworks: struct({ flight_duration: orElse(v.varint(0, 255), 0), explosions: anyOf(explosion) }),
}

import { type BlockState, blockState, emissionOf } from '../../data/index.ts'
import { BARKS, colourOf, ORES } from './colours.ts'
import { type Pattern, PATTERNS } from './patterns.ts'

export interface Surface {
  readonly colour: number
  /** For the cells that the pattern picks. It is never see-through. */
  readonly second: number
  readonly pattern: Pattern
  /** 1 hides what is behind it, and casts a shadow. */
  readonly opacity: number
  /** It is as bright in the shade as in the sun. */
  readonly glows: boolean
}

export interface Coat {
  readonly top: Surface
  readonly side: Surface
}

type PatternName = keyof typeof PATTERNS

export const surface = (colour: number, pattern: PatternName = 'plain', more: Partial<Surface> = {}): Surface => ({
  colour,
  second: colour,
  pattern: PATTERNS[pattern],
  opacity: 1,
  glows: false,
  ...more,
})

export const allOver = (each: Surface): Coat => ({ top: each, side: each })
export const paint = (colour: number, pattern?: PatternName, more?: Partial<Surface>): Coat =>
  allOver(surface(colour, pattern, more))

export const FLUIDS = {
  water: paint(0x3a8ee8, 'ripples', { opacity: 0.72 }),
  lava: paint(0xf4701c, 'specks', { second: 0xffb83d, glows: true }),
}

const SOIL = colourOf(blockState('dirt'))
const DARK_WOOD = 0x5c3f22

/** The first that matches decides. */
const FINISHES: readonly (readonly [RegExp, PatternName])[] = [
  [/leaves$|azalea$|wart_block$|^(glowstone|shroomlight|magma_block|moss_block)$/, 'leafy'],
  [/cobble|^(bedrock|gravel|blackstone|netherrack|prismarine)$/, 'cobbles'],
  [/(stone|prismarine|quartz|tuff)_brick|^cut_|_cut_/, 'masonry'],
  [/brick|_tile|^purpur/, 'bricks'],
  [/^(oak|spruce|birch|jungle|acacia|dark_oak|pale_oak|mangrove|cherry|bamboo|crimson|warped)_/, 'planks'],
  [/^(barrel|composter|cactus|melon|pumpkin|carved_pumpkin|jack_o_lantern|hay_block)$/, 'ribs'],
  [/^(polished|smooth|chiseled)_|copper|^(iron|gold|diamond|emerald|lapis|redstone|netherite|coal)_block$/, 'panel'],
  [/concrete$|wool$|carpet$|terracotta$|quartz|snow|sand|_bed$/, 'fine'],
]

function timber(state: BlockState, bark: number, allBark: boolean): Coat {
  const side = state.name.startsWith('birch') ? surface(bark, 'specks', { second: 0x6d6a62 }) : surface(bark, 'bark')
  const standing = !allBark && state.choice('axis') === 'y'
  return { side, top: standing ? surface(colourOf(state), 'rings', { second: bark }) : side }
}

/** What the top and the sides of a block are covered with, whatever its shape. */
export function coatOf(state: BlockState): Coat {
  const { name } = state
  const colour = colourOf(state)
  const [, wood = '', form] = /^(\w+)_(log|stem|wood|hyphae)$/.exec(name) ?? []
  if (BARKS.has(wood)) return timber(state, BARKS.get(wood)!, form === 'wood' || form === 'hyphae')
  const ore = ORES.get(/([a-z]+)_ore$/.exec(name)?.[1] ?? '')
  if (ore) return paint(colour, 'specks', { second: ore })
  if (/^(grass_block|mycelium|podzol|dirt_path)$|_nylium$/.test(name)) {
    const soil = name.endsWith('nylium') ? colourOf(blockState('netherrack')) : SOIL
    return { top: surface(colour, 'rough'), side: surface(soil, 'fringe', { second: colour }) }
  }
  if (/glass/.test(name)) return paint(colour, 'framed', { opacity: name.startsWith('glass') ? 0.22 : 0.55 })
  if (/^(ice|frosted_ice|slime_block|honey_block)$/.test(name)) return paint(colour, 'ripples', { opacity: 0.75 })
  if (/^(trapped_|ender_)?chest$/.test(name)) {
    const [body, second] = state.is('ender_chest') ? [0x2f4a4a, 0x1b2527] : [0xc48a38, DARK_WOOD]
    return { top: surface(body, 'lid', { second }), side: surface(body, 'chest', { second }) }
  }
  switch (name) {
    case 'farmland':
      return { top: surface(state.number('moisture') > 0 ? 0x654126 : SOIL, 'furrows'), side: surface(SOIL, 'rough') }
    case 'crafting_table':
      return {
        top: surface(0xd2a35f, 'grid', { second: DARK_WOOD }),
        side: surface(colour, 'lid', { second: DARK_WOOD }),
      }
    case 'furnace':
    case 'blast_furnace':
    case 'smoker': {
      const second = state.flag('lit') ? 0xffa030 : 0x2b2932
      return { top: surface(colour, 'panel'), side: surface(colour, 'hearth', { second }) }
    }
    case 'tnt':
      return { top: surface(colour, 'grid'), side: surface(colour, 'band', { second: 0xf1ece4 }) }
    case 'bookshelf':
      return { top: surface(colour, 'planks'), side: surface(colour, 'band', { second: 0x8d3f4b }) }
    case 'red_mushroom_block':
      return paint(colour, 'specks', { second: 0xf1ece4 })
    case 'spawner':
      return paint(colour, 'grid', { opacity: 0.4 })
  }
  const finish = FINISHES.find(([names]) => names.test(name))?.[1] ?? 'rough'
  return paint(colour, finish, { glows: emissionOf(state.id) >= 12 })
}

import { isFullCube, isSolid, opacityOf } from '../../../data/index.ts'
import { below, beside, DIRECTIONS, HORIZONTALS } from '../../../world/index.ts'
import { lightAt } from '../../sky/daylight.ts'
import { type BlockFamily, type BlockSite, defineBlocks } from '../behaviour.ts'
import { bothHalves, isLower, twoTall } from './pairs.ts'
import { firstHeld, isHorizontal, placedAs, placedWith } from './placing.ts'
import { bySide, facing, heldBy, heldByCentre, neighbour, tagged } from './support.ts'

const SMALL_PLANTS =
  /(?<!bamboo)_sapling$|_(tulip|eyeblossom)$|dandelion$|^(short_grass|fern|bush|firefly_bush|sweet_berry_bush|pink_petals|wildflowers|torchflower|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|cornflower|lily_of_the_valley)$/
const TALL_PLANTS = ['sunflower', 'lilac', 'rose_bush', 'peony', 'tall_grass', 'large_fern', 'pitcher_plant']
/** These stand on the tag `supports_<name>`. */
const WITH_OWN_SOIL = /^(wither_rose|azalea|nether_wart|nether_sprouts|(crimson|warped)_(roots|fungus)|bamboo)$/

/** In less than this a crop cannot stand. */
export const CROP_LIGHT = 8
/** From this age on a pitcher crop has an upper half. */
export const PITCHER_TALL_AGE = 3
const MUSHROOM_LIGHT_LIMIT = 13

export const standsOn = (site: BlockSite, tag: string): boolean => tagged(site, tag, neighbour(site, 'down'))

/** A standing plant is spared while light is still spreading, as it is just after its world loads. */
function bearsLight({ world, pos, state }: BlockSite, suits: (light: number) => boolean): boolean {
  return (!world.lightSettled && world.blockAt(pos) === state) || suits(lightAt(world, pos, 0))
}

const inField = (site: BlockSite) =>
  standsOn(site, 'supports_crops') && bearsLight(site, (light) => light >= CROP_LIGHT)

function rooted(names: Parameters<typeof defineBlocks>[0], soil: string): BlockFamily {
  // Potted plants have names that end like those of the plants.
  const { matches, behaviour } = defineBlocks(names, { survives: (site) => standsOn(site, `supports_${soil}`) })
  return { matches: (name) => matches(name) && !name.startsWith('potted_'), behaviour }
}

function cactusSurvives(site: BlockSite): boolean {
  const crowded = HORIZONTALS.map((side) => neighbour(site, side)).some((next) => isSolid(next) || next.is('lava'))
  const top = neighbour(site, 'up')
  if (crowded || top.name === top.fluid) return false
  return neighbour(site, 'down').is('cactus') || standsOn(site, 'supports_cactus')
}

function caneSurvives(site: BlockSite): boolean {
  const banks = HORIZONTALS.map((side) => site.world.blockAt(beside(below(site.pos), side)))
  const watered = banks.some((bank) => bank.fluid === 'water' || tagged(site, 'supports_sugar_cane_adjacently', bank))
  return neighbour(site, 'down').is('sugar_cane') || (watered && standsOn(site, 'supports_sugar_cane'))
}

function mushroomSurvives(site: BlockSite): boolean {
  const ground = neighbour(site, 'down')
  const opaque = isFullCube(ground) && opacityOf(ground.id) === 15
  if (standsOn(site, 'overrides_mushroom_light_requirement')) return true
  return opaque && bearsLight(site, (light) => light < MUSHROOM_LIGHT_LIMIT)
}

/** The soil that plants need. How they grow is in farming/. */
export const plants: readonly BlockFamily[] = [
  rooted(SMALL_PLANTS, 'vegetation'),
  rooted(/^dead_bush$|_dry_grass$/, 'dry_vegetation'),
  rooted('flowering_azalea', 'azalea'),
  rooted('bamboo_sapling', 'bamboo'),
  rooted(/melon_stem$/, 'melon_stem'),
  rooted(/pumpkin_stem$/, 'pumpkin_stem'),
  defineBlocks(WITH_OWN_SOIL, { survives: (site) => standsOn(site, `supports_${site.state.name}`) }),
  defineBlocks(['wheat', 'carrots', 'potatoes', 'beetroots', 'torchflower_crop'], { survives: inField }),
  defineBlocks('pitcher_crop', {
    ...twoTall,
    neighbourChanged(event, side) {
      if (event.state.number('age') >= PITCHER_TALL_AGE) twoTall.neighbourChanged?.(event, side)
    },
    survives: (site) => (isLower(site.state) ? inField(site) : neighbour(site, 'down').is('pitcher_crop')),
  }),
  defineBlocks(TALL_PLANTS, {
    ...twoTall,
    placement: (placement) => bothHalves(placement, placement.state),
    survives: (site) => !isLower(site.state) || standsOn(site, 'supports_vegetation'),
  }),
  defineBlocks('cactus', { survives: cactusSurvives }),
  defineBlocks('cactus_flower', {
    survives: (site) => standsOn(site, 'support_override_cactus_flower') || heldByCentre(site, 'down'),
  }),
  defineBlocks('sugar_cane', { survives: caneSurvives }),
  defineBlocks(['red_mushroom', 'brown_mushroom'], { survives: mushroomSurvives }),
  defineBlocks(/^mushroom_stem$|_mushroom_block$/, {
    placement: placedWith((p) => bySide(DIRECTIONS, (side) => neighbour(p, side).type !== p.state.type)),
    // A face that has once touched another stays cut.
    reshape: (site, side) =>
      neighbour(site, side).type === site.state.type ? site.state.with({ [side]: false }) : site.state,
  }),
  defineBlocks('mangrove_propagule', {
    placement: placedWith(() => ({ age: 4 })),
    survives: (site) =>
      site.state.flag('hanging')
        ? tagged(site, 'supports_hanging_mangrove_propagule', neighbour(site, 'up'))
        : standsOn(site, 'supports_mangrove_propagule'),
  }),
  defineBlocks('cocoa', {
    placement: placedAs((p) =>
      firstHeld(p, (side) => (isHorizontal(side) ? p.state.with({ facing: side }) : undefined)),
    ),
    survives: (site) => tagged(site, 'supports_cocoa', neighbour(site, facing(site.state))),
  }),
  defineBlocks('hanging_roots', { survives: (site) => heldBy(site, 'up') }),
  defineBlocks('spore_blossom', {
    survives: (site) => heldByCentre(site, 'up') && site.world.blockAt(site.pos).fluid !== 'water',
  }),
]

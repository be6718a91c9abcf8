import { blockState } from '../../data/index.ts'
import { above, alter, below, place, type Verdict } from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { isLower } from '../blocks/building/pairs.ts'
import { CROP_LIGHT, PITCHER_TALL_AGE } from '../blocks/building/plants.ts'
import { tagged } from '../blocks/building/support.ts'
import { lightAt } from '../sky/daylight.ts'
import { growing, GROWING_LIGHT, isUnripe, ripen, ripening } from './growth.ts'
import { chanceOf, isFree, movedTo, offset } from './sites.ts'

const AROUND = [-1, 0, 1]

/** From 1 in 3, for a row on wet farmland, down to 1 in 26 for a crowded plant on one dry block. */
function soilChance(site: BlockSite): number {
  const { world, pos, state } = site
  let speed = 1
  for (const x of AROUND) {
    for (const z of AROUND) {
      const soil = world.blockAt(offset(pos, x, -1, z))
      if (!tagged(site, 'grows_crops', soil)) continue
      speed += (soil.properties.moisture ? 3 : 1) / (x === 0 && z === 0 ? 1 : 4)
    }
  }
  const same = (x: number, z: number) => world.blockAt(offset(pos, x, 0, z)).type === state.type
  const crossed = (same(-1, 0) || same(1, 0)) && (same(0, -1) || same(0, 1))
  if (crossed || same(-1, -1) || same(-1, 1) || same(1, -1) || same(1, 1)) speed /= 2
  return 1 / (Math.floor(25 / speed) + 1)
}

export const cropChance = (site: BlockSite): number =>
  lightAt(site.world, site.pos, 0) >= GROWING_LIGHT ? soilChance(site) : 0

export const stagesFed = (site: BlockSite): number => chanceOf(site).int(2, 5)

const slowCropChance = (site: BlockSite) => (cropChance(site) * 2) / 3

const growTorchflower = (event: BlockEvent): Verdict =>
  isUnripe(event.state) ? ripen(event) : event.edit.apply([place(event.pos, blockState('torchflower'))])

function pitcherCanGrow(event: BlockEvent): boolean {
  const { world, pos, state } = event
  if (!state.is('pitcher_crop') || !isUnripe(state) || lightAt(world, pos, 0) < CROP_LIGHT) return false
  const staysLow = state.number('age') + 1 < PITCHER_TALL_AGE
  return staysLow || world.blockAt(above(pos)).type === state.type || isFree(event, above(pos))
}

function growPitcher({ edit, pos, state }: BlockEvent): Verdict {
  const age = state.number('age') + 1
  const top = age >= PITCHER_TALL_AGE ? [place(above(pos), state.with({ age, half: 'upper' }))] : []
  return edit.apply([alter(pos, state.with({ age })), ...top])
}

/** Plants that ripen where they stand. */
export const crops: readonly BlockFamily[] = [
  defineBlocks(['wheat', 'carrots', 'potatoes'], ripening(cropChance, stagesFed)),
  defineBlocks(
    'beetroots',
    ripening(slowCropChance, (event) => Math.floor(stagesFed(event) / 3)),
  ),
  defineBlocks('torchflower_crop', {
    ...growing({ chance: slowCropChance, step: growTorchflower }),
    boneMeal: growTorchflower,
  }),
  defineBlocks('pitcher_crop', {
    ...growing({
      grows: (state) => isLower(state) && isUnripe(state),
      chance: (event) => (pitcherCanGrow(event) ? soilChance(event) : 0),
      step: growPitcher,
    }),
    boneMeal(event) {
      const foot = isLower(event.state) ? event : movedTo(event, below(event.pos))
      return pitcherCanGrow(foot) ? growPitcher(foot) : undefined
    },
  }),
  defineBlocks(
    'nether_wart',
    ripening(() => 1 / 10),
  ),
  defineBlocks(
    'cocoa',
    ripening(
      () => 1 / 5,
      () => 1,
    ),
  ),
]

import { blockState } from '../../../data/index.ts'
import { axisOf, clockwise, type Direction, opposite } from '../../../world/index.ts'
import { type BlockFamily, defineBlocks, type Placement } from '../behaviour.ts'
import { headingOf, isHorizontal, placedWith, sightOrder } from './placing.ts'
import { neighbour } from './support.ts'

const facingBlocks = (names: RegExp, direction: (placement: Placement) => Direction) =>
  defineBlocks(names, { placement: placedWith((placement) => ({ facing: direction(placement) })) })

const towardsPlayer = (placement: Placement) => opposite(headingOf(placement))
const alongSight = (placement: Placement) => sightOrder(placement)[0]!

/** Blocks that only need turning the right way. */
export const orientedBlocks: readonly BlockFamily[] = [
  defineBlocks((name) => name !== 'nether_portal' && blockState(name).has('axis'), {
    placement: placedWith(({ face }) => ({ axis: axisOf(face) })),
  }),

  facingBlocks(/furnace$|_glazed_terracotta$|_shelf$|^chiseled_bookshelf$|copper_golem_statue$/, towardsPlayer),
  facingBlocks(/^(smoker|carved_pumpkin|jack_o_lantern|loom|stonecutter|lectern|bee_nest|beehive)$/, towardsPlayer),
  facingBlocks(/^(ender_chest|end_portal_frame|vault|dried_ghast|repeater|comparator)$/, towardsPlayer),
  facingBlocks(/^(decorated_pot|calibrated_sculk_sensor)$/, headingOf),
  facingBlocks(/anvil$/, (placement) => clockwise(headingOf(placement))),

  facingBlocks(/^observer$/, alongSight),
  facingBlocks(/^((sticky_)?piston|dispenser|dropper|barrel)$|command_block$/, (p) => opposite(alongSight(p))),

  facingBlocks(/shulker_box$|lightning_rod$|amethyst_(bud|cluster)$/, ({ face }) => face),
  facingBlocks(/^hopper$/, ({ face }) => (isHorizontal(face) ? opposite(face) : 'down')),
  facingBlocks(/^end_rod$/, (placement) => {
    const { face } = placement
    const behind = neighbour(placement, opposite(face))
    return behind.is('end_rod') && behind.choice('facing') === face ? opposite(face) : face
  }),

  defineBlocks('crafter', {
    placement: placedWith((placement) => {
      const front = opposite(alongSight(placement))
      const top = isHorizontal(front) ? 'up' : front === 'up' ? headingOf(placement) : towardsPlayer(placement)
      return { orientation: `${front}_${top}` }
    }),
  }),
  defineBlocks('jigsaw', {
    placement: placedWith((placement) => ({
      orientation: `${placement.face}_${isHorizontal(placement.face) ? 'up' : towardsPlayer(placement)}`,
    })),
  }),
]

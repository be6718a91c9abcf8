import { alter, axisOf } from '../../../world/index.ts'
import { type BlockClick, type BlockFamily, type BlockSite, defineBlocks } from '../behaviour.ts'
import { warnUnsimulated } from '../unsimulated.ts'
import { isCreativeOperator, isHorizontal, OPERATORS_ONLY } from './placing.ts'
import { facing } from './support.ts'

const ALWAYS_CLICKED = /copper_golem_statue$|^(lectern|decorated_pot|crafter|dragon_egg)$/

function idle(names: string | RegExp, takesClick: (click: BlockSite & BlockClick) => boolean): BlockFamily {
  return defineBlocks(names, {
    use(event) {
      const { edit, pos, state, player } = event
      if (!takesClick(event)) return undefined
      const verdict = edit.checkAll([alter(pos, state)])
      if (verdict.ok) warnUnsimulated(player, state.name)
      return verdict
    },
  })
}

/** The side of the bell itself, where no frame is in the way. */
function ringsBell({ state, face, cursor }: BlockSite & BlockClick): boolean {
  if (!isHorizontal(face) || cursor.y > 0.8124) return false
  const attachment = state.choice('attachment')
  return attachment === 'ceiling' || (axisOf(face) === axisOf(facing(state))) === (attachment === 'floor')
}

/** Blocks that do nothing yet, but whose right click a client takes for a use, and so predicts no placement. */
export const idleBlocks: readonly BlockFamily[] = [
  idle(ALWAYS_CLICKED, () => true),
  idle(/_shelf$|^chiseled_bookshelf$/, ({ state, face }) => face === facing(state)),
  idle('bell', ringsBell),
  idle(OPERATORS_ONLY, ({ player }) => isCreativeOperator(player)),
]

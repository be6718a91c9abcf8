import { isOpaqueCube } from '../../data/index.ts'
import {
  above,
  ALLOWED,
  alter,
  beside,
  type BlockPos,
  centreOf,
  opposite,
  remove,
  samePos,
  type Verdict,
  type World,
} from '../../world/index.ts'
import { type BlockEvent, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { facing } from '../blocks/building/support.ts'
import { explode } from '../fire/explosion.ts'
import { Living } from '../living/living.ts'
import type { Player } from '../player/player.ts'
import { isDay } from './daylight.ts'
import { announceSleepers, playersIn } from './sleep.ts'

const BLAST_POWER = 5
/** An occupied bed looks this often whether its sleeper is still there. */
const CHECK_TICKS = 2

type Halves = readonly [head: BlockPos, foot: BlockPos]

function halvesOf({ pos, state }: BlockSite): Halves {
  if (state.choice('part') === 'head') return [pos, beside(pos, opposite(facing(state)))]
  return [beside(pos, facing(state)), pos]
}

const isTaken = (world: World, head: BlockPos): boolean =>
  playersIn(world).some(({ body }) => body.sleepingAt && samePos(body.sleepingAt, head))

function isBeside({ body: { position } }: Player, { x, y, z }: BlockPos): boolean {
  return Math.abs(position.x - x - 0.5) <= 3 && Math.abs(position.y - y) <= 2 && Math.abs(position.z - z - 0.5) <= 3
}

/** As in vanilla, slimes keep nobody awake. */
function monstersNear(world: World, { x, y, z }: BlockPos): boolean {
  const near = world.entitiesIn([x - 7.5, y - 5, z - 7.5, x + 8.5, y + 5, z + 8.5])
  return near.some(
    (each) => each instanceof Living && each.alive && each.category === 'monster' && each.type !== 'slime',
  )
}

/** The message that says why the player cannot lie down, if there is a reason. */
function objectionTo(player: Player, halves: Halves): string | undefined {
  const { world } = player
  const [head] = halves
  if (isTaken(world, head)) return 'sky-bed-occupied'
  if (!halves.some((half) => isBeside(player, half))) return 'sky-bed-too-far'
  if (halves.some((half) => isOpaqueCube(world.blockAt(above(half))))) return 'sky-bed-obstructed'
  if (isDay(world)) return 'sky-bed-day'
  return player.gameMode !== 'creative' && monstersNear(world, head) ? 'sky-bed-monsters' : undefined
}

function blowUp({ game, world, edit }: BlockEvent, halves: Halves): Verdict {
  const verdict = edit.apply(halves.map((half) => remove(half)))
  const blast = { at: centreOf(halves[0]), power: BLAST_POWER, cause: edit.cause, damageType: 'bad_respawn_point' }
  if (verdict.ok) explode(game, world, { ...blast, decays: true, burns: true })
  return verdict
}

/** `occupied` follows who lies there. The tick that clears it is saved with it, so no quit or crash leaves it set. */
export const bedUse = defineBlocks(/_bed$/, {
  use(click) {
    const { world, edit, pos, state, player } = click
    const halves = halvesOf(click)
    const allowed = edit.checkAll([alter(pos, state)])
    const whole = halves.every((half) => world.blockAt(half).type === state.type)
    if (!allowed.ok || !whole || player.body.sleepingAt) return allowed
    if (world.dimension.name !== 'overworld') return blowUp(click, halves)
    const objection = objectionTo(player, halves)
    if (objection) {
      player.client.showActionBar(player.translate(objection))
      return ALLOWED
    }
    const verdict = edit.apply(halves.map((half) => alter(half, world.blockAt(half).with({ occupied: true }))))
    if (!verdict.ok) return verdict
    player.sleep(halves[0])
    announceSleepers(world)
    return verdict
  },
  changed({ edit, pos, state }) {
    if (state.flag('occupied')) edit.schedule(pos, CHECK_TICKS)
  },
  scheduledTick(event) {
    const { edit, world, pos, state } = event
    if (isTaken(world, halvesOf(event)[0])) edit.schedule(pos, CHECK_TICKS)
    else edit.setBlock(pos, state.with({ occupied: false }))
  },
})

import { z } from 'zod'
import { below, blockPosOf } from '../../../world/index.ts'
import { ShulkerBullet } from '../../projectiles/shulker-bullet.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import { type Goal, LOOK, retaliate, targetPlayers } from '../goals/index.ts'

type Shell = { open: boolean }

const STATS = { health: 30, speed: 0, eyeHeight: 0.5, still: true }
const SHELL_ARMOUR = 20
/** None appears by itself with this many others within `COMPANY_RANGE` blocks. */
const COMPANY = 3
const COMPANY_RANGE = 8

function setOpen({ mob, world }: MobEvent<Shell>, open: boolean): void {
  if (mob.state.open === open) return
  mob.update(world, { open })
  mob.makeSound(world, `entity.shulker.${open ? 'open' : 'close'}`)
}

function shooting(): Goal<Shell> {
  const hasTarget = ({ mob }: MobEvent<Shell>) => mob.target?.alive === true
  let due = 0
  return {
    controls: LOOK,
    start(event) {
      due = event.world.age + 20
      return hasTarget(event)
    },
    keepsOn: hasTarget,
    tick({ mob, world, random }) {
      if (!mob.target) return
      mob.head.lookAt(mob.target.eyes)
      if (world.age < due) return
      due = world.age + 20 + 10 * random.int(0, 9)
      if (ShulkerBullet.shoot(world, mob, mob.target).ok) mob.makeSound(world, 'entity.shulker.shoot')
    },
  }
}

/** It sits on a floor and never teleports. Without a floor it drops a block a tick. */
export const shulker = defineMob<Shell>({
  type: 'shulker',
  category: 'monster',
  fireproof: true,
  state: z.object({ open: z.boolean() }),
  born: () => ({ open: false }),
  stats: ({ open }) => ({ ...STATS, armour: open ? 0 : SHELL_ARMOUR }),
  traits: ({ open }) => ({ peek: open ? 100 : 0 }),
  goals: () => [shooting(), retaliate({ rallies: true }), targetPlayers()],
  spawnsAt({ world, pos: { x, y, z }, reason }) {
    const reach = COMPANY_RANGE
    const near = world.entitiesIn([x - reach, y - reach, z - reach, x + 1 + reach, y + 1 + reach, z + 1 + reach])
    return reason !== 'natural' || near.filter(({ type }) => type === 'shulker').length < COMPANY
  },
  tick(event) {
    const { mob, world } = event
    const cell = blockPosOf(mob.position)
    const falls = world.blockAt(below(cell)).boxes.length === 0 && world.blockAt(cell).boxes.length === 0
    // A client draws it in the middle of a block, wherever it is said to be.
    const seat = { x: cell.x + 0.5, y: cell.y - Number(falls), z: cell.z + 0.5 }
    if (mob.position.x !== seat.x || mob.position.y !== seat.y || mob.position.z !== seat.z) mob.teleport(seat)
    setOpen(event, mob.target !== undefined)
  },
  defend: ({ mob }, damage) => (!mob.state.open && damage.direct?.type.endsWith('arrow') ? undefined : damage),
})

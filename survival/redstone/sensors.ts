import { axisOf } from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { mayBuild } from '../player/reach.ts'
import { skyDarkening, sunAngle } from '../sky/daylight.ts'
import { FULL_POWER } from './sources.ts'
import { wakeReceivers } from './waking.ts'

const SENSOR_TICKS = 20
/** For so long after a world loads, a sensor waits for its light to be worked out. */
const LOADING_TICKS = 200
const HIT_TICKS = { arrow: 20, other: 8 }

function daylightOn({ world, pos, state }: BlockSite): number {
  const light = Math.max(0, world.skyLightAt(pos) - skyDarkening(world))
  if (state.flag('inverted')) return FULL_POWER - light
  const angle = sunAngle(world)
  const fromNoon = Math.min(angle, 2 * Math.PI - angle)
  return Math.max(0, Math.round(light * Math.cos(fromNoon * 0.8)))
}

const senseSoon = ({ world, edit, pos }: BlockEvent) => edit.schedule(pos, SENSOR_TICKS - (world.age % SENSOR_TICKS))

const daylightSensor = defineBlocks('daylight_detector', {
  changed: senseSoon,
  catchUp: senseSoon,
  scheduledTick(event) {
    const { world, edit, pos, state } = event
    if (world.lightSettled || world.beat > LOADING_TICKS) edit.setBlock(pos, state.with({ power: daylightOn(event) }))
    senseSoon(event)
  },
  use(event) {
    if (!mayBuild(event.player)) return undefined
    const state = event.state.with({ inverted: !event.state.flag('inverted') })
    return event.edit.setBlock(event.pos, state.with({ power: daylightOn({ ...event, state }) }))
  },
})

const target = defineBlocks('target', {
  struck({ edit, pos, state, entity }, point, face) {
    if (state.number('power') > 0) return
    const across = (['x', 'y', 'z'] as const).filter((axis) => axis !== axisOf(face))
    const miss = Math.max(...across.map((axis) => Math.abs(point[axis] - pos[axis] - 0.5)))
    const power = Math.max(1, Math.ceil(FULL_POWER * (1 - 2 * miss)))
    if (edit.setBlock(pos, state.with({ power })).ok)
      edit.cue(pos, entity.type.endsWith('arrow') ? HIT_TICKS.arrow : HIT_TICKS.other)
  },
  scheduledTick: ({ edit, pos, state }) => void edit.setBlock(pos, state.with({ power: 0 })),
})

/** Nobody has it open in a world that has just loaded, whatever it was powering when that was saved. */
const trappedChest = defineBlocks('trapped_chest', { catchUp: (event) => wakeReceivers(event) })

export const sensors: readonly BlockFamily[] = [daylightSensor, target, trappedChest]

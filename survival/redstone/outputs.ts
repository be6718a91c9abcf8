import { hingeSoundOf } from '../../data/index.ts'
import { alter, centreOf } from '../../world/index.ts'
import { type BlockFamily, defineBlocks } from '../blocks/behaviour.ts'
import { primeTnt } from '../fire/primed-tnt.ts'
import { isPowered } from './power.ts'
import { FULL_POWER } from './sources.ts'

const LAMP_FADE_TICKS = 4

const lamp = defineBlocks('redstone_lamp', {
  powerChanged(event) {
    const { edit, pos, state } = event
    const lit = isPowered(event)
    if (lit === state.flag('lit')) return
    if (lit) edit.setBlock(pos, state.with({ lit }))
    else edit.cue(pos, LAMP_FADE_TICKS)
  },
  scheduledTick(event) {
    if (!isPowered(event)) event.edit.setBlock(event.pos, event.state.with({ lit: false }))
  },
})

const bulbs = defineBlocks(/copper_bulb$/, {
  powerChanged(event) {
    const { world, edit, pos, state } = event
    const powered = isPowered(event)
    if (powered === state.flag('powered')) return
    const lit = state.flag('lit') !== powered
    edit.setBlock(pos, state.with({ powered, lit }))
    if (powered) world.playSound(`block.copper_bulb.turn_${lit ? 'on' : 'off'}`, centreOf(pos))
  },
  reading: ({ state }) => (state.flag('lit') ? FULL_POWER : 0),
})

/** Only a change of power moves one, so it can still be worked by hand. Power at either half of a door counts. */
const hinged = defineBlocks(/_(door|trapdoor|fence_gate)$/, {
  powerChanged(event) {
    const { game, world, edit, pos, state } = event
    const partner = game.behaviourOf(state).partner?.(event)
    const halves = partner && world.blockAt(partner).type === state.type ? [pos, partner] : [pos]
    const powered = halves.some((half) => isPowered({ world, pos: half }))
    if (powered === state.flag('powered')) return
    edit.apply(halves.map((half) => alter(half, world.blockAt(half).with({ powered, open: powered }))))
    if (powered === state.flag('open')) return
    const pitch = 0.9 + world.random('sounds').float() * 0.1
    world.playSound(hingeSoundOf(state.name, powered), centreOf(pos), { pitch })
  },
})

const tnt = defineBlocks('tnt', {
  powerChanged(event) {
    if (isPowered(event)) primeTnt(event)
  },
})

export const outputs: readonly BlockFamily[] = [lamp, bulbs, hinged, tnt]

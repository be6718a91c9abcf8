import { type BlockState, placeSoundOf } from '../../data/index.ts'
import {
  ALLOWED,
  type Axis,
  axisOf,
  type Box,
  centreOf,
  type Entity,
  NORMALS,
  shifted,
  type Verdict,
} from '../../world/index.ts'
import { type BlockEvent, type BlockFamily, type BlockSite, defineBlocks } from '../blocks/behaviour.ts'
import { mountOf } from '../blocks/building/mounted.ts'
import { isCreature, loadsIn } from './loads.ts'
import { facingOf, FULL_POWER, sourceOf } from './sources.ts'

const PLATE: Box = [1 / 16, 0, 1 / 16, 15 / 16, 4 / 16, 15 / 16]

const isStone = ({ name }: BlockState) => name.includes('stone_')
const isWeighted = (state: BlockState) => state.has('power')

function click({ world, pos, state }: BlockSite, on: boolean, except?: Entity): void {
  const wood = /^block\.(.*_wood)\./.exec(placeSoundOf(state.name))?.[1] ?? 'wooden'
  const material = isWeighted(state) ? 'metal' : isStone(state) ? 'stone' : wood
  const kind = state.name.endsWith('_button') ? 'button' : 'pressure_plate'
  world.playSound(`block.${material}_${kind}.click_${on ? 'on' : 'off'}`, centreOf(pos), { except })
}

const lever = defineBlocks('lever', {
  use({ world, edit, pos, state }) {
    const powered = !state.flag('powered')
    const verdict = edit.setBlock(pos, state.with({ powered }))
    if (verdict.ok) world.playSound('block.lever.click', centreOf(pos), { volume: 0.3, pitch: powered ? 0.6 : 0.5 })
    return verdict
  },
})

function buttonBox({ pos, state }: BlockSite): Box {
  const mount = mountOf(state)
  const narrow = axisOf(mount) === 'y' ? axisOf(facingOf(state)) : 'y'
  const span = (axis: Axis): [number, number] => {
    if (axis === axisOf(mount)) return NORMALS[mount][axis] > 0 ? [14 / 16, 1] : [0, 2 / 16]
    return axis === narrow ? [6 / 16, 10 / 16] : [5 / 16, 11 / 16]
  }
  const [x, y, z] = [span('x'), span('y'), span('z')]
  return shifted([x[0], y[0], z[0], x[1], y[1], z[1]], pos)
}

const holdsArrow = (site: BlockSite) =>
  !isStone(site.state) && loadsIn(site, buttonBox(site)).some(({ type }) => type.endsWith('arrow'))

function setButton(event: BlockEvent, powered: boolean, presser?: Entity): Verdict {
  const { edit, pos, state } = event
  const verdict = edit.setBlock(pos, state.with({ powered }))
  if (!verdict.ok) return verdict
  if (powered !== state.flag('powered')) click(event, powered, presser)
  if (powered) edit.cue(pos, isStone(state) ? 20 : 30)
  return ALLOWED
}

const buttons = defineBlocks(/_button$/, {
  use: (event) => setButton(event, true, event.player.body),
  pressedBy(event) {
    if (!event.state.flag('powered') && holdsArrow(event)) setButton(event, true)
  },
  scheduledTick: (event) => void setButton(event, holdsArrow(event)),
})

function weightOn(site: BlockSite): number {
  const { state, pos } = site
  const loads = loadsIn(site, shifted(PLATE, pos))
  if (isWeighted(state))
    return Math.min(FULL_POWER, Math.ceil(loads.length / (state.name.startsWith('heavy') ? 10 : 1)))
  return loads.some((entity) => !isStone(state) || isCreature(entity)) ? FULL_POWER : 0
}

const levelOf = ({ world, pos, state }: BlockSite) => sourceOf(state)!.level(state, world, pos)

function weigh(event: BlockEvent): void {
  const { edit, pos, state } = event
  const [was, power] = [levelOf(event), weightOn(event)]
  const weighted = isWeighted(state)
  if (power !== was && !edit.setBlock(pos, state.with(weighted ? { power } : { powered: power > 0 })).ok) return
  if (power > 0 !== was > 0) click(event, power > 0)
  if (power > 0) edit.cue(pos, weighted ? 10 : 20)
}

function weighIfUp(event: BlockEvent): void {
  if (levelOf(event) === 0) weigh(event)
}

const plates = defineBlocks(/_pressure_plate$/, { touched: weighIfUp, pressedBy: weighIfUp, scheduledTick: weigh })

export const switches: readonly BlockFamily[] = [lever, buttons, plates]

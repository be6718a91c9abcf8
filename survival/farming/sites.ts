/** What growing things ask about the places round them. */
import { blockState, type BlockState } from '../../data/index.ts'
import {
  above,
  at,
  beside,
  type BlockChange,
  type BlockPos,
  type Direction,
  eachBlockIn,
  place,
  type Random,
} from '../../world/index.ts'
import type { BlockEvent, BlockSite } from '../blocks/behaviour.ts'
import { wouldSurvive } from '../blocks/building/placing.ts'

export const chanceOf = ({ world }: BlockSite): Random => world.random('growth')

export const oneOf = <T>(random: Random, choices: readonly T[]): T | undefined =>
  choices.length > 0 ? choices[random.int(0, choices.length - 1)] : undefined

export type Weights = Readonly<Record<string, number>>

/** One of the blocks, each as often as its whole-number weight says. */
export function weighted(random: Random, weights: Weights): BlockState {
  let draw = random.int(
    1,
    Object.values(weights).reduce((sum, weight) => sum + weight),
  )
  return blockState(Object.keys(weights).find((name) => (draw -= weights[name]!) <= 0)!)
}

export const offset = (pos: BlockPos, x: number, y: number, z: number): BlockPos => at(pos.x + x, pos.y + y, pos.z + z)

/** The same event, about the block that is now at `pos`. */
export const movedTo = <S extends BlockSite>(site: S, pos: BlockPos): S => ({
  ...site,
  pos,
  state: site.world.blockAt(pos),
})

/** Whether the gate lets anything be put there. */
export function mayGrowAt({ edit, world, state }: BlockEvent, pos: BlockPos): boolean {
  return edit.check({ kind: 'place', pos, from: world.blockAt(pos), to: state }).ok
}

export const isFree = (event: BlockEvent, pos: BlockPos): boolean =>
  event.world.blockAt(pos).isAir && mayGrowAt(event, pos)

/** The last block of the unbroken run that leads from the site that way. */
export function endOf<S extends BlockSite>(site: S, way: Direction, belongs: (state: BlockState) => boolean): S {
  let { pos } = site
  while (belongs(site.world.blockAt(beside(pos, way)))) pos = beside(pos, way)
  return movedTo(site, pos)
}

/** This block and those of its kind straight under it. */
export const heightOf = (site: BlockSite): number =>
  site.pos.y - endOf(site, 'down', ({ type }) => type === site.state.type).pos.y + 1

/** Five of a kind within four blocks across and one up or down stop mushrooms and vines from spreading. */
export function isCrowded({ world, pos: { x, y, z }, state }: BlockSite): boolean {
  let count = 0
  eachBlockIn([x - 4, y - 1, z - 4, x + 5, y + 2, z + 5], (pos) => {
    if (world.blockAt(pos).type === state.type) count++
  })
  return count >= 5
}

/** A plant at `pos`, with its upper half if it has one. */
export const plantAt = (pos: BlockPos, plant: BlockState): BlockChange[] =>
  plant.has('half') ? [place(pos, plant), place(above(pos), plant.with({ half: 'upper' }))] : [place(pos, plant)]

export function couldSprout(event: BlockEvent, pos: BlockPos, plant: BlockState): boolean {
  return plantAt(pos, plant).every((half) => isFree(event, half.pos)) && wouldSurvive({ ...event, pos }, plant)
}

/** Puts a plant at `pos` if it has room and soil there. */
export function sprout(event: BlockEvent, pos: BlockPos, plant: BlockState): void {
  if (couldSprout(event, pos, plant)) event.edit.apply(plantAt(pos, plant))
}

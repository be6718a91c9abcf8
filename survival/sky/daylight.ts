import { blocksMotion } from '../../data/index.ts'
import type { BlockPos, World } from '../../world/index.ts'

export const DAY_TICKS = 24_000

/** The first time from now on at which the day is that many ticks old. */
export const nextTimeOfDay = ({ dayTime }: World, hour: number): number =>
  dayTime + ((hour - (dayTime % DAY_TICKS) + DAY_TICKS) % DAY_TICKS)

/** Radians past noon, from 0 to a whole turn. */
export function sunAngle({ dayTime }: World): number {
  const turn = (((dayTime / DAY_TICKS - 0.25) % 1) + 1) % 1
  return ((turn * 2 + 0.5 - Math.cos(turn * Math.PI) / 2) / 3) * 2 * Math.PI
}

/** How many levels the hour and the weather take from sky light: 0 at a clear noon, 11 at night. */
export function skyDarkening(world: World): number {
  const { weather, dimension } = world
  if (dimension.name !== 'overworld') return 0
  const sun = 0.5 + 2 * Math.max(-0.25, Math.min(0.25, Math.cos(sunAngle(world))))
  const clouds = { clear: 1, rain: 11 / 16, storm: (11 / 16) ** 2 }[weather]
  return Math.floor((1 - sun * clouds) * 11)
}

/** The undead burn while this holds, and nobody can sleep. */
export const isDay = (world: World): boolean => world.dimension.name === 'overworld' && skyDarkening(world) < 4

/** The light that is there now. Pass a `darkening` of 0 for the light at noon, which is what crops go by. */
export const lightAt = (world: World, pos: BlockPos, darkening = skyDarkening(world)): number =>
  Math.max(world.blockLightAt(pos), world.skyLightAt(pos) - darkening)

export const seesSky = (world: World, pos: BlockPos): boolean => world.skyLightAt(pos) === 15

const DRY_BIOMES = /desert|savanna|badlands|^the_void$/
const SNOWY_BIOMES = /^snowy_|^frozen_(peaks|river|ocean)$|^(ice_spikes|grove|jagged_peaks)$/

export const isCold = ({ biome }: World): boolean => SNOWY_BIOMES.test(biome)

/** The block that rain and snow come down on; undefined over the void. */
export const roofAt = (world: World, x: number, z: number): BlockPos | undefined =>
  world.highestBlockAt(x, z, (state) => blocksMotion(state) || state.fluid !== undefined)

/** Whether rain falls on that block. It never does in a dry biome, and in a cold one it is snow. */
export function rainsAt(world: World, pos: BlockPos): boolean {
  const { weather, biome } = world
  if (weather === 'clear' || DRY_BIOMES.test(biome) || isCold(world) || !seesSky(world, pos)) return false
  const roof = roofAt(world, pos.x, pos.z)
  return !roof || roof.y < pos.y
}

import { below, Random, type World } from '../../../world/index.ts'
import { DAY_TICKS, lightAt, skyDarkening } from '../../sky/daylight.ts'
import type { MobDefinition, SpawnSite } from '../definition.ts'

/** By phase, from the full moon on. */
const MOONLIGHT = [1, 0.75, 0.5, 0.25, 0, 0.25, 0.5, 0.75]

/** Vanilla's test for monsters, which is a matter of chance wherever some sky light falls. */
export function isDark({ world, pos, random }: SpawnSite): boolean {
  if (world.dimension.name === 'the_nether') return world.blockLightAt(pos) <= 7
  if (world.blockLightAt(pos) > 0 || world.skyLightAt(pos) > random.int(0, 31)) return false
  return lightAt(world, pos, world.weather === 'storm' ? 10 : skyDarkening(world)) <= random.int(0, 7)
}

/** Grass in light 9, by day or by night. */
function isPasture({ game, world, pos }: SpawnSite): boolean {
  const onGrass = game.data.tags.has('block', 'animals_spawnable_on', world.blockAt(below(pos)).name)
  return onGrass && lightAt(world, pos, 0) >= 9
}

export const suitsSpawning = (definition: MobDefinition, site: SpawnSite): boolean =>
  definition.spawnsAt?.(site) ?? (definition.category === 'monster' ? isDark(site) : isPasture(site))

/** One chunk in ten, by the world's seed. */
export const isSlimeChunk = ({ seed }: World, chunkX: number, chunkZ: number): boolean =>
  new Random(seed, `slime chunk ${chunkX} ${chunkZ}`).oneIn(10)

/** A slime's `spawnsAt`: a slime chunk below height 40 in any light, or a swamp from 51 to 69 under the moon. */
export function isSlimeGround({ world, pos, random, reason }: SpawnSite): boolean {
  if (reason === 'spawner') return true
  if (world.biome.endsWith('swamp') && pos.y > 50 && pos.y < 70) {
    const moon = MOONLIGHT[Math.floor(world.dayTime / DAY_TICKS) & 7]!
    return random.chance(moon / 2) && lightAt(world, pos) <= random.int(0, 7)
  }
  return pos.y < 40 && random.oneIn(10) && isSlimeChunk(world, pos.x >> 4, pos.z >> 4)
}

/** The hour, the weather and sleep. Start at weather.ts. */
import type { Edit } from '../../world/index.ts'
import type { BlockFamily } from '../blocks/behaviour.ts'
import type { Game } from '../game.ts'
import { bedUse } from './bed-use.ts'
import { meltingSnow, stepFrost } from './frost.ts'
import { stepLightning } from './lightning.ts'
import { stepSleep } from './sleep.ts'
import { stepWeather } from './weather.ts'

export { DAY_TICKS, nextTimeOfDay } from './daylight.ts'
export { setWeather } from './weather.ts'

export const skyBlocks: readonly BlockFamily[] = [bedUse, meltingSnow]

export function stepSky(game: Game, edit: Edit): void {
  if (edit.world.dimension.name !== 'overworld') return
  stepWeather(edit)
  stepSleep(edit)
  stepLightning(game, edit)
  stepFrost(game, edit)
}

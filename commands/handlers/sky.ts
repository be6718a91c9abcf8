import { DAY_TICKS, nextTimeOfDay, setWeather } from '../../survival/index.ts'
import { ADMIN, type Weather } from '../../world/index.ts'
import * as arg from '../arguments/index.ts'
import { type Command, command, type Context, form, optional } from '../core/declare.ts'
import { problem, type Problem } from '../core/outcome.ts'

const HOURS = { day: 1000, noon: 6000, night: 13_000, midnight: 18_000 }

const clockOf = (dayTime: number) => ({ day: Math.floor(dayTime / DAY_TICKS), tick: dayTime % DAY_TICKS })

function setTime({ sender, world }: Context, dayTime: number): Problem | void {
  if (!world.daylightCycle) return problem('sky-time-held')
  const verdict = world.edit(ADMIN, (edit) => edit.setSky({ dayTime }))
  if (!verdict.ok) return problem(`refusal-${verdict.reason}`)
  sender.say('good', 'sky-time-set', clockOf(dayTime))
}

/** A named hour is the next one, so the count of days never runs back. */
const setHour = form([arg.choice('hour', ['day', 'noon', 'night', 'midnight'])], (call) =>
  setTime(call, nextTimeOfDay(call.world, HOURS[call.hour])),
)
const setTicks = form([arg.time('time', { min: 0 })], (call) => setTime(call, call.time))
const add = form([arg.time('time', { min: -(2 ** 31) })], (call) =>
  setTime(call, Math.max(0, call.world.dayTime + call.time)),
)

const query = form([arg.choice('clock', ['day', 'daytime', 'time', 'gametime'])], ({ sender, world, clock }) => {
  if (clock === 'gametime') return sender.say('plain', 'sky-time-age', { ticks: world.age })
  if (clock === 'time') sender.say('plain', 'sky-time-total', { ticks: world.dayTime })
  else sender.say('plain', 'sky-time-is', clockOf(world.dayTime))
  if (!world.daylightCycle) sender.say('hint', 'sky-time-held')
})

const time = command(
  'time',
  { level: 2 },
  command('set', {}, setHour, setTicks),
  command('add', {}, add),
  command('query', {}, query),
)

const WEATHERS = { clear: 'clear', rain: 'rain', thunder: 'storm' } satisfies Record<string, Weather>

const weather = command(
  'weather',
  { level: 2 },
  form(
    [arg.choice('kind', ['clear', 'rain', 'thunder']), optional(arg.time('time', { min: 1 }))],
    ({ sender, world, kind, time: ticks }) => {
      if (world.dimension.name !== 'overworld') return problem('sky-no-weather')
      if (world.conditions.weather) return problem('sky-weather-held')
      const verdict = world.edit(ADMIN, (edit) => setWeather(edit, WEATHERS[kind], ticks))
      if (!verdict.ok) return problem(`refusal-${verdict.reason}`)
      sender.say('good', `sky-weather-${kind}`)
    },
  ),
)

const difficulty = command(
  'difficulty',
  { level: 2 },
  form([optional(arg.choice('level', ['peaceful', 'easy', 'normal', 'hard']))], ({ sender, level }, services) => {
    const name = sender.translate(`sky-difficulty-${level ?? services.game.difficulty}`)
    if (!level) return sender.say('plain', 'sky-difficulty-is', { name })
    if (level === services.game.difficulty) return problem('sky-difficulty-unchanged', { name })
    services.gameRules.set({ difficulty: level })
    sender.say('good', 'sky-difficulty-set', { name })
  }),
)

export const skyCommands: readonly Command[] = [time, weather, difficulty]

import type { Edit, World } from '../../world/index.ts'
import { Body } from '../player/body.ts'
import type { Player } from '../player/player.ts'
import { DAY_TICKS, isDay } from './daylight.ts'
import { setWeather } from './weather.ts'

const DEEP_SLEEP_TICKS = 100

/** Those who have a say in the night: everyone here but spectators. */
export function playersIn(world: World): Player[] {
  const players: Player[] = []
  for (const body of world.bodies()) if (body instanceof Body && !body.hidden) players.push(body.player)
  return players
}

const isAsleep = ({ body }: Player): boolean => Boolean(body.sleepingAt)

/** Tells everyone in the world how many are in bed. */
export function announceSleepers(world: World): void {
  const players = playersIn(world)
  const counts = { asleep: players.filter(isAsleep).length, players: players.length }
  const whenAll = world.daylightCycle ? 'sky-sleep-skipping' : 'sky-sleep-held'
  const key = counts.asleep < counts.players ? 'sky-sleepers' : whenAll
  for (const player of players) player.client.showActionBar(player.translate(key, counts))
}

/** An hour or a weather that the world holds stays as it is. */
function skipNight(edit: Edit): void {
  const { world } = edit
  if (world.daylightCycle) edit.setSky({ dayTime: (Math.floor(world.dayTime / DAY_TICKS) + 1) * DAY_TICKS })
  if (world.weather !== 'clear' && !world.conditions.weather) setWeather(edit, 'clear')
}

/** Ends the night once all sleep deeply, and wakes those whom the day or the loss of their bed disturbs. */
export function stepSleep(edit: Edit): void {
  const { world } = edit
  if (world.viewerCount === 0) return
  const players = playersIn(world)
  if (!players.some(isAsleep)) return
  const rested = players.every((player) => isAsleep(player) && player.sleptTicks >= DEEP_SLEEP_TICKS)
  if (rested) skipNight(edit)
  for (const player of players) {
    const head = player.body.sleepingAt
    if (head && (rested || isDay(world) || !world.blockAt(head).name.endsWith('_bed'))) player.wake()
  }
}

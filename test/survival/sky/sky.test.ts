import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { blockState } from '../../../data/index.ts'
import { stepFrost } from '../../../survival/sky/frost.ts'
import { stepLightning, strikeLightning } from '../../../survival/sky/lightning.ts'
import { stepWeather } from '../../../survival/sky/weather.ts'
import { ADMIN, at, NATURE, place } from '../../../world/index.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { range } from '../fire/range.ts'

describe('weather', () => {
  test("takes vanilla's shares of the time: wet 16% and stormy 1.4%", () => {
    const { world, nature } = range()
    const ticks = { clear: 0, rain: 0, storm: 0 }
    for (let spell = 0; spell < 4000; spell++) {
      nature(stepWeather)
      const { kind, until } = world.weatherSpell
      ticks[kind] += until
      nature((edit) => edit.setSky({ weather: { kind, until: 0 } }))
    }
    const total = ticks.clear + ticks.rain + ticks.storm
    expect(Math.abs(1 - ticks.clear / total - 0.158)).toBeLessThan(0.02)
    expect(Math.abs(ticks.storm / total - 0.0144)).toBeLessThan(0.003)
  })

  test('starts clear, and gives an idle world nothing to save', () => {
    const { world, step } = range()
    step(1)
    expect(world.capture().world.weather.kind).toBe('clear')
    step(200)
    expect(world.capture()).toBeUndefined()
  })

  test('does not turn where it is held, or in the Nether', () => {
    const [held, nether] = [range(), range({ dimension: 'the_nether' })]
    held.conditions.weather = 'rain'
    for (const { step } of [held, nether]) step(2)
    expect([held.world.weatherSpell, nether.world.weatherSpell]).toEqual([undefined, undefined])
  })

  test('lightning hurts what is near, starts a fire, and is gone in half a second', () => {
    const site = range()
    site.blocks.fill(at(-5, 63, -5), at(5, 63, 5), 'stone')
    const [near, far] = [3.5, 5.5].map((x) => site.dummy(at(x, 64, 0.5)))
    site.nature((edit) => strikeLightning(site.game, edit, at(0, 64, 0)))
    expect([near.health, near.lastBlow.damage.type, near.fireTicks, far.health]).toEqual([
      95,
      'lightning_bolt',
      160,
      100,
    ])
    expect([site.blocks.nameAt(at(0, 64, 0)), site.blocks.entities('lightning_bolt').length]).toEqual(['fire', 1])
    site.step(10)
    expect(site.blocks.entities('lightning_bolt')).toEqual([])
  })

  test('a storm strikes each chunk once in 100,000 ticks, at a rod if there is one, and rain never', () => {
    const site = range()
    site.game.difficulty = 'easy'
    site.blocks.fill(at(-48, 63, -48), at(47, 63, 47), 'stone')
    site.blocks.set(at(9, 64, 9), 'lightning_rod')
    const boltsAfter = (weather, ticks) => {
      site.conditions.weather = weather
      site.nature((edit) => {
        for (let i = 0; i < ticks; i++) stepLightning(site.game, edit)
      })
      return site.blocks.entities('lightning_bolt').map(({ position }) => String(position))
    }
    expect(boltsAfter('rain', 20_000)).toEqual([])
    const bolts = boltsAfter('storm', 100_000)
    expect(Math.abs(bolts.length - 36)).toBeLessThan(15)
    expect([...new Set(bolts)]).toEqual(['(9.5, 65, 9.5)'])
  })

  test.each([
    ['snowy_plains', 'rain', ['ice', 'snow', 'water']],
    ['snowy_plains', 'clear', ['ice', 'water']],
    ['plains', 'rain', ['water']],
  ])('%s in %s weather leaves %j', (biome, weather, expected) => {
    const site = range({ biome, randomTickSpeed: 1000 })
    site.conditions.weather = weather
    site.blocks.fill(at(0, 64, 0), at(0, 64, 99), 'water')
    site.blocks.fill(at(1, 63, 0), at(1, 63, 99), 'stone')
    site.nature((edit) => stepFrost(site.game, edit))
    expect(Object.keys(site.blocks.census(at(0, 64, 0), at(1, 66, 99))).sort()).toEqual(expected)
  })
})

describe('on an island', () => {
  const [FOOT, HEAD] = [at(22, 100, 20), at(22, 100, 19)]
  let game, ola, island
  const setSky = (sky) => island.world.edit(ADMIN, (edit) => edit.setSky(sky))
  const occupied = (where = island) => [FOOT, HEAD].map((half) => where.blockAt(half).flag('occupied'))
  const bed = [
    place(FOOT, blockState('red_bed', { part: 'foot' })),
    place(HEAD, blockState('red_bed', { part: 'head' })),
  ]

  beforeAll(async () => {
    ;({ game, ola, island } = await onStoneFloor({ settings: { world: { randomTickSpeed: 0 } } }))
    await game.console('op Ola')
  })

  beforeEach(() => {
    ola.player.wake()
    island.fill(at(21, 100, 18), at(23, 101, 21), 'air')
    island.world.edit(ADMIN, (edit) => edit.apply(bed))
    setSky({ dayTime: 14_000, weather: { kind: 'clear', until: 1e6 } })
    ola.standAt(at(20.5, 100, 20.5))
  })

  test.each([
    ['time set noon', 30_000],
    ['time set midnight', 18_000],
    ['time set 100', 100],
    ['time add 1d', 38_000],
    ['time add -5d', 0],
  ])('/%s', async (line, dayTime) => {
    await ola.command(line)
    expect(Math.floor(island.world.dayTime / 10) * 10).toBe(dayTime)
  })

  test('/weather lasts as long as it is told, in that world alone', async () => {
    await ola.command('weather thunder 1s')
    expect([island.world.weather, game.lobby.world.weather]).toEqual(['storm', 'clear'])
    game.tick(21)
    expect(island.world.weather).toBe('clear')
  })

  test('the commands answer, and say when a world holds its sky', async () => {
    expect(await ola.command('time query day')).toEqual([expect.stringMatching(/day 0, tick 14,?00\d/)])
    expect(await game.console('time set day')).toContain('This world holds its time of day fixed.')
    expect(await game.console('weather rain')).toContain('This world holds its weather fixed.')
    await ola.command('difficulty hard')
    expect(await ola.command('difficulty')).toEqual(['The difficulty is Hard.'])
  })

  test.each([
    ['at night', () => setSky({ dayTime: 6000 })],
    ['too far', () => ola.standAt(at(18.5, 100, 20.5))],
    ['no room', () => island.set(at(22, 101, 19), 'stone')],
  ])('a bed objects: %s', (words, arrange) => {
    arrange()
    ola.useOn(FOOT)
    expect([ola.client.actionBars.at(-1), ...occupied()]).toEqual([expect.stringContaining(words), false, false])
    expect(ola.player.body.sleepingAt).toBeFalsy()
  })

  test('a monster within eight blocks keeps one awake', () => {
    const monster = range().dummy(at(29.5, 100, 20.5))
    island.world.edit(NATURE, (edit) => edit.spawn(monster))
    ola.useOn(FOOT)
    island.world.dismiss(monster)
    expect([ola.client.actionBars.at(-1), ...occupied()]).toEqual([expect.stringContaining('monsters'), false, false])
  })

  test.each([
    [14_000, 'clear'],
    [6000, 'storm'],
  ])('sleep at %i in %s weather ends in a clear morning, beside the bed and away from harm', (dayTime, kind) => {
    setSky({ dayTime, weather: { kind, until: 1e6 } })
    island.set(at(23, 100, 19), 'campfire')
    ola.useOn(FOOT)
    expect([ola.player.body.sleepingAt, ...occupied()]).toEqual([HEAD, true, true])
    expect(game.tickUntil(() => !ola.player.body.sleepingAt, 110)).toBeGreaterThanOrEqual(99)
    expect([island.world.dayTime, island.world.weather]).toEqual([24_000, 'clear'])
    game.tick(2)
    expect([ola.position, ...occupied()]).toEqual([at(23.5, 100, 20.5), false, false])
  })

  test.each([
    ['the day', () => setSky({ dayTime: 1000 })],
    ['the loss of the bed', () => island.set(FOOT, 'air')],
  ])('%s wakes a sleeper', (_, disturb) => {
    ola.useOn(FOOT)
    disturb()
    game.tick(3)
    expect([Boolean(ola.player.body.sleepingAt), ...occupied()]).toEqual([false, false, false])
  })

  test('a visitor cannot sleep or set the time, and holds the night up unless spectating', async () => {
    const kuba = await game.visitor('Kuba', ola)
    kuba.useOn(FOOT)
    await kuba.command('time set day')
    expect([Boolean(kuba.player.body.sleepingAt), ...occupied()]).toEqual([false, false, false])
    ola.useOn(FOOT)
    game.tick(110)
    expect([kuba.client.actionBars.at(-1), island.world.dayTime < 15_000]).toEqual(['Asleep: 1 of 2', true])
    kuba.player.setGameMode('spectator')
    game.tick()
    expect(island.world.dayTime).toBe(24_000)
    await kuba.quit()
  })

  test('a bed holds one sleeper, and a held night stays', async () => {
    const ewa = await game.member('Ewa', ola, 'member')
    ewa.standAt(at(20.5, 100, 19.5))
    ola.useOn(FOOT)
    ewa.useOn(HEAD)
    expect([ewa.client.actionBars.at(-1), ewa.player.body.sleepingAt]).toEqual([
      expect.stringContaining('already'),
      undefined,
    ])
    await ewa.quit()
    game.change(ola, { time: 'night' })
    const { dayTime } = island.world
    game.tickUntil(() => !ola.player.body.sleepingAt, 110)
    expect([island.world.daylightCycle, island.world.dayTime]).toEqual([false, dayTime])
    game.change(ola, { time: 'normal' })
  })

  test('a quit or a crash frees the bed, and the weather goes on', async () => {
    ola.useOn(FOOT)
    await ola.quit()
    game.tick(2)
    expect(occupied()).toEqual([false, false])
    ola = await game.join('Ola')
    ola.standAt(at(20.5, 100, 20.5))
    await ola.command('weather rain')
    ola.useOn(FOOT)
    await game.console('save-all')
    expect(occupied()).toEqual([true, true])
    const again = await game.crash()
    const back = await again.join('Ola')
    again.tick(2)
    expect([back.island.world.weather, ...occupied(back.island)]).toEqual(['rain', false, false])
  })
})

import { describe, expect, test } from 'vitest'
import { LANGUAGES, registryId } from '../../data/index.ts'
import { BIOME_ICONS, BIOMES } from '../../island/settings/biomes.ts'
import { explode } from '../../survival/fire/explosion.ts'
import { mobsIn } from '../../survival/mobs/census.ts'
import { rainsAt } from '../../survival/sky/daylight.ts'
import { at, NATURE } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { socketGame } from '../support/socket-game.ts'

const PL = { locale: 'pl_pl' }

/** Each command, and what it does to the record. */
const CHANGES = {
  'name Rajska {$plaża}': { name: 'Rajska {$plaża}' },
  'greeting Hej!': { greeting: 'Hej!' },
  'access whitelist': { access: 'whitelist' },
  'whitelist add Jan': { whitelist: [{ name: 'Jan' }] },
  'biome minecraft:Desert': { biome: 'desert' },
  sethome: { spawn: { x: 1.5, y: 65, z: 2.5 } },
  'pvp on': { pvp: true },
  'explosions on': { explosions: true },
  'mobs off': { mobSpawning: false },
  'time night': { time: 'night' },
  'weather storm': { weather: 'storm' },
}

async function scene(options, settings) {
  const game = await testGame({ settings })
  const ola = await game.owner('Ola', options)
  return { game, ola, sky: game.parts.skyblock, record: () => game.recordOf(ola) }
}

describe('commands', () => {
  test('settled: island settings (a co-owner changes each, nobody lower does, and a restart keeps them)', async () => {
    const { game, ola, record } = await scene()
    const [ewa, kuba] = [await game.member('Ewa', ola, 'coOwner'), await game.member('Kuba', ola, 'moderator')]
    const jan = await game.visitor('Jan', ola)
    game.change(ola, { access: 'public' })
    for (const each of [ewa, kuba, jan]) each.standAt(at(1.5, 65, 2.5))
    const refusal = kuba.player.translate('no-permission', { permission: kuba.player.translate('permission-settings') })
    for (const [line, changes] of Object.entries(CHANGES)) {
      const before = record()
      expect(await kuba.command(`is ${line}`)).toEqual([refusal])
      await jan.command(`is ${line}`)
      expect(record()).toBe(before)
      await ewa.command(`is ${line}`)
      expect(record()).toMatchObject(changes)
    }
    const again = await game.restart()
    expect(again.recordOf(await again.join('Ola'))).toEqual(record())
  })

  test('text is tidied, limited, and stays plain', async () => {
    const { game, ola, record } = await scene()
    await ola.command('is name  a\u202e   b\u200b')
    for (const text of ['\u200b', 'x'.repeat(33)]) {
      expect(await ola.command(`is name ${text}`)).toEqual(['The text must have 1 to 32 characters.'])
    }
    await ola.command(`is greeting ${'x'.repeat(129)}`)
    expect([record().name, record().greeting]).toEqual(['a b', undefined])
    await ola.command('is greeting {"text":"hi","bold":true} { $island }')
    await ola.command('is access public')
    const kuba = await game.join('Kuba')
    await kuba.command('is visit Ola')
    expect(kuba.client.texts.at(-1)).toEqual({ text: '[a b] {"text":"hi","bold":true} { $island }', color: 'yellow' })
    await ola.command('is greeting CLEAR')
    expect(record().greeting).toBeUndefined()
  })

  test('arguments complete', async () => {
    const { game, ola } = await scene()
    await game.join('Kuba')
    await game.join('Jan')
    await ola.command('is whitelist add Jan')
    const lines = ['biome snowy_p', 'whitelist remove ', 'whitelist add K', 'greeting ', 'name ', 'time sun', 'visit J']
    expect(lines.flatMap((line) => ola.complete(`/is ${line}`).matches)).toEqual([
      ...['snowy_plains', 'Jan', 'Kuba', 'clear', "Ola's Island", 'sunrise', 'sunset', 'Jan'],
    ])
  })

  test('the whitelist admits and evicts, goes by UUID, and has a limit', async () => {
    const { game, ola, record } = await scene(undefined, { teams: { listLimit: 2 } })
    const [kuba, jan, iza] = [await game.join('Kuba'), await game.join('Jan'), await game.join('Iza')]
    game.change(ola, { bans: [{ id: iza.player.id, name: 'Iza', at: 0 }] })
    await game.join('Ewa')
    await jan.quit()
    await ola.command('is access whitelist')
    const replies = []
    for (const name of ['kuba', 'Kuba', 'Ola', 'Iza', 'Nikt', 'jan', 'Ewa']) {
      replies.push(...(await ola.command(`is whitelist add ${name}`)))
    }
    expect(replies).toEqual([
      'Kuba is now on the whitelist.',
      'Kuba is already on the whitelist.',
      'Ola is on the team, and can always enter.',
      'Iza is banned. First use /island unban Iza.',
      'Nobody called Nikt has played here.',
      'Jan is now on the whitelist.',
      'The whitelist is full: its limit is 2.',
    ])
    expect(await ola.command('is whitelist list')).toEqual(['Whitelist (2): Kuba, Jan'])
    await kuba.command('is visit Ola')
    expect(kuba.player.world).toBe(ola.player.world)
    const newcomer = await game.join('Jan', { id: '00000000-0000-4000-8000-000000000001' })
    expect(await newcomer.command('is visit Ola')).toEqual(['You have no access to this island!'])
    for (const name of ['Kuba', 'JAN']) await ola.command(`is whitelist remove ${name}`)
    expect([kuba.player.world, record().whitelist]).toEqual([game.lobby.world, []])
  })

  test('sethome takes only a safe spot in the build area of that island', async () => {
    const { game, ola, record } = await scene()
    const { spawn } = record()
    for (const [x, block] of [[10, 'magma_block'], [63, 'stone'], [64, 'stone']]) ola.island.set(at(x, 70, 0), block) // prettier-ignore
    const tryAt = async (x, y) => {
      ola.standAt(at(x, y, 0.5), { yaw: 90 })
      return (await ola.command('is sethome'))[0]
    }
    for (const [x, y] of [[20.5, 71], [10.5, 71], [63.5, 73]]) expect(await tryAt(x, y)).toMatch(/not safe/) // prettier-ignore
    expect(await tryAt(64.5, 71)).toMatch(/outside the island's build area/)
    await ola.command('lobby')
    expect([await tryAt(0.5, 65), record().spawn]).toEqual([expect.stringMatching(/must be on your island/), spawn])
    await ola.command('is')
    await tryAt(63.5, 71)
    await ola.command('is access public')
    const kuba = await game.join('Kuba')
    await kuba.command('is visit Ola')
    expect(kuba.player.body.pose).toMatchObject({ x: 63.5, y: 71, z: 0.5, yaw: 90 })
  })

  test('sethome turns the compasses of everyone there', async () => {
    const server = await socketGame()
    const ola = await server.owner('Ola')
    const kuba = await server.visitor('Kuba', ola)
    await server.console('op Ola')
    await ola.command('tp @s -1.5 65 -2.5')
    await ola.command('is sethome')
    await server.run(2)
    for (const each of [ola, kuba])
      expect(each.received('spawn_position').at(-1).globalPos.location).toEqual(at(-2, 65, -3))
  })
})

describe.each(['loaded', 'unloaded'])('the effect on an island that is %s', (state) => {
  /** Runs the commands, from the lobby if the island is to be unloaded meanwhile. */
  async function start(mobs) {
    const { game, ola, sky, record } = await scene(undefined, { islands: { unloadMinutes: 0 }, mobs })
    async function set(...lines) {
      if (state === 'unloaded') {
        await ola.command('lobby')
        await game.run(6)
        expect(sky.loaded.get(record())).toBeUndefined()
      }
      for (const line of lines) await ola.command(`is ${line}`)
      await ola.command('is home')
      return ola.player.world
    }
    return { game, ola, set }
  }

  test('settled: biome (it is applied to the world), with time and weather', async () => {
    const { game, ola, set } = await start()
    const wet = () => rainsAt(ola.player.world, at(20, 100, 20))
    const { dayTime } = await set('time sunset', 'weather rain')
    game.tick(5)
    expect([dayTime, ola.client.world.dayTime, ola.client.world.weather, wet()]).toEqual([12_500, 12_500, 'rain', true])
    await set('biome desert')
    expect([ola.client.world.biome, wet()]).toEqual(['desert', false])
    expect((await ola.command('is biome nether_wastes'))[0]).toBe('There is no overworld biome called nether_wastes.')
    const world = await set('time normal', 'weather normal')
    const before = world.dayTime
    game.tick(5)
    expect([world.dayTime - before, world.weather, world.biome]).toEqual([5, 'clear', 'desert'])
  })

  test('PvP and explosions', async () => {
    const { game, ola, set } = await start()
    const outcomes = []
    for (const value of ['on', 'off']) {
      const world = await set(`pvp ${value}`, `explosions ${value}`)
      const guest = await game.visitor(`Guest_${value}`, ola)
      ola.attack(guest.player.body)
      ola.island.set(at(30, 100, 30), 'dirt')
      explode(ola.player.game, world, { at: at(30.5, 101.5, 30.5), power: 2, cause: NATURE })
      outcomes.push([guest.player.body.health < 20, ola.island.nameAt(at(30, 100, 30))])
      await guest.quit()
    }
    expect(outcomes).toEqual([
      [true, 'air'],
      [false, 'dirt'],
    ])
  })

  test('mob spawning', async () => {
    const { game, ola, set } = await start({ monsterCap: 70 })
    await set('mobs off', 'time night')
    ola.island.fill(at(28, -64, -16), at(59, -64, 15), 'stone')
    ola.island.set(at(0, -64, 0), 'glass')
    const wait = (world) => {
      ola.standAt(at(0.5, -63, 0.5))
      game.tick(60)
      return mobsIn(world).length
    }
    expect(wait(ola.player.world)).toBe(0)
    expect(wait(await set('mobs on'))).toBeGreaterThan(0)
  })
})

describe('the window', () => {
  test('every dial goes round, both ways', async () => {
    const { ola, record } = await scene(PL)
    await ola.command('is ustawienia')
    expect(ola.client.window.title).toBe('Ustawienia Wyspy')
    for (const [name, key, values] of [
      ['Tryb dostępu', 'access', ['public', 'whitelist', 'private']],
      ['Czas', 'time', ['day', 'night', 'sunrise', 'sunset', 'normal']],
      ['Pogoda', 'weather', ['clear', 'rain', 'storm', 'normal']],
      ['PvP', 'pvp', [true, false]],
      ['Eksplozje', 'explosions', [true, false]],
      ['Spawn mobów', 'mobSpawning', [false, true]],
    ]) {
      const seen = []
      for (const button of [...values.map(() => 'left'), 'right']) {
        await ola.press(name, button)
        seen.push(record()[key])
      }
      expect(seen).toEqual([...values, values.at(-2)])
    }
  })

  test('name, greeting and whitelist are typed in the chat; biome and spawn are clicked', async () => {
    const { game, ola, record } = await scene(PL)
    const answer = (button, text) => ola.press(button).then(() => ola.chat(text))
    await game.join('Kuba')
    await ola.command('is settings')
    await answer('Nazwa wyspy', 'Eden')
    await answer('Wiadomość powitalna', 'Cześć')
    expect(record()).toMatchObject({ name: 'Eden', greeting: 'Cześć' })
    await answer('Wiadomość powitalna', 'usuń')
    await ola.press('Biała lista')
    await answer('Dodaj Gracza', 'kuba')
    expect(record().whitelist).toHaveLength(1)
    for (const name of ['Kuba', 'Wróć', 'Biom', 'Następna', 'Lodowe kolce', 'Wróć']) await ola.press(name)
    ola.standAt(at(1.5, 65, 2.5))
    await ola.press('Punkt startowy')
    await ola.command('is settings')
    await answer('Nazwa wyspy', 'anuluj')
    const expected = { name: 'Eden', greeting: undefined, whitelist: [], biome: 'ice_spikes', spawn: { x: 1.5 } }
    expect(record()).toMatchObject(expected)
  })

  test('a member reads it and changes nothing', async () => {
    const { game, ola, record } = await scene()
    const kuba = await game.member('Kuba', ola, 'member', PL)
    const before = record()
    await kuba.command('is config')
    const [info, ...buttons] = kuba.icons.filter(({ name }) => name && name !== 'Wróć')
    expect(info).toMatchObject({
      name: "Ola's Island",
      lore: `Poziom: 1 Punkty: 0 Właściciel: Ola Numer wyspy: ${before.id}`,
    })
    expect(buttons).toHaveLength(11)
    for (const { name } of buttons) {
      await kuba.command('is options')
      expect(await kuba.press(name)).toEqual(['Twoja rola nie ma tego uprawnienia: Ustawienia wyspy.'])
    }
    expect(record()).toBe(before)
  })

  test.each(['Island name', 'Biome', 'Whitelist', 'PvP'])('a lost right ends what "%s" began', async (button) => {
    const { game, ola, record } = await scene()
    const ewa = await game.member('Ewa', ola, 'coOwner')
    await ewa.command('is settings')
    await ewa.press(button)
    game.change(ola, { permissions: { 'coOwner.settings': false } })
    await ewa.chat('Mine')
    expect([ewa.client.window, record().name]).toEqual([undefined, "Ola's Island"])
  })

  test('every biome is known to clients, and has an icon and a name', async () => {
    const { messages } = await testGame()
    const isSound = (biome) =>
      registryId('worldgen/biome', biome) !== undefined &&
      registryId('item', BIOME_ICONS.get(biome)) !== undefined &&
      LANGUAGES.every((language) => messages.has(language, `biome-${biome}`))
    expect([BIOMES.length, BIOMES.filter((biome) => !isSound(biome))]).toEqual([54, []])
  })
})

test("on a society's island the settings are its own, without access or whitelist", async () => {
  const { game, ola, sky, record } = await scene()
  const what = { id: 'guild', kind: 'society', status: 'creating', society: { name: 'Orły', frozen: false } }
  sky.accounts.update(ola.player.id, () => ({ rank: 'vip' }))
  sky.directory.add({ ...record(), ...what, name: 'Orły' })
  sky.creation.enqueue(what)
  await game.settle()
  const [own, guild] = [record(), () => game.recordOf(ola, 'society')]
  sky.travel.goTo(ola.player, guild())
  for (const line of ['access public', 'whitelist add Ola', 'whitelist remove Ola', 'whitelist list']) {
    expect((await ola.command(`is ${line}`))[0]).toMatch(/^Only members enter/)
  }
  await ola.command('is settings')
  expect(ola.icons.filter(({ name }) => /Access|Whitelist/.test(name))).toEqual([])
  await ola.press('PvP')
  await ola.press('Greeting')
  await ola.chat('Czołem')
  await ola.command('lobby')
  expect([record(), guild()]).toMatchObject([own, { access: 'private', pvp: true, greeting: 'Czołem' }])
  sky.travel.goTo(ola.player, guild())
  expect(ola.messages.at(-1)).toBe('[Orły] Czołem')
  game.change(ola, { society: { name: 'Orły', frozen: true } }, 'society')
  await ola.command('is pvp off')
  expect(guild().pvp).toBe(true)
})

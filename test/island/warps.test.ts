import { expect, test } from 'vitest'
import { canStand } from '../../island/travel/safe-spot.ts'
import { at } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { foundSociety, pl, richScene } from './upgrades-scene.ts'

const [FARM, VAULT] = [at(20.5, 100, 20.5), at(30.5, 100, 30.5)]

const namesOf = (game, record) => game.parts.skyblock.warps.keeper.all(record).map(({ name }) => name)
const listed = (who) => who.icons.filter(({ item }) => /^ender_/.test(item)).map(({ name }) => name)

/** Ola's public island has the public warp Żółć and the private one Skarbiec. */
async function scene(options) {
  const { game, ola, island } = await richScene(options)
  game.change(ola, { access: 'public' })
  await ola.command('island setwarp Żółć public')
  ola.standAt(VAULT, { yaw: 90 })
  await ola.command('island setwarp Skarbiec')
  await ola.command('island home')
  return { game, ola, island }
}

async function reaches(who, line, spot) {
  await who.command('lobby')
  await who.command(`island warp ${line}`)
  return who.player.world.id !== 'lobby' && who.position.x === spot.x && who.position.z === spot.z
}

test('warps are named in plain words, limited, moved and deleted, and outlast a restart', async () => {
  const { game, ola } = await scene({ client: pl })
  const set = async (line) => (await ola.command(`island setwarp ${line}`)).join(' ')
  for (const name of ['§cx', '<b>', 'a'.repeat(17), 'PUBLIC', '\u3164']) expect(await set(name)).toMatch(/^Nazwa warpu/)
  expect(await set('__proto__')).toBe('Ustawiono warp __proto__ (prywatny).')
  expect(await set('czwarty')).toMatch(/limit warpów na tej wyspie \(3\)/)
  await ola.command('island upgrades warps 2')
  for (const name of ['czwarty', 'piąty', 'szósty']) await set(name)
  expect(await ola.command('island delwarp CZWARTY')).toEqual(['Usunięto warp czwarty.'])
  ola.standAt(at(12.5, 100, 12.5))
  expect(await set('ŻÓŁĆ')).toBe('Warp ŻÓŁĆ jest teraz tutaj (publiczny).')
  ola.standAt(at(12.5, 105, 12.5))
  expect(await set('nigdzie')).toMatch(/bezpiecznym/)
  await ola.command('lobby')
  expect(await set('nigdzie')).toMatch(/stań na swojej wyspie/)

  const again = await game.restart()
  const back = await again.join('Ola')
  expect(namesOf(again, again.recordOf(back))).toEqual(['ŻÓŁĆ', 'Skarbiec', '__proto__', 'piąty'])
  expect(await reaches(back, 'żółć', at(12.5, 100, 12.5))).toBe(true)
  expect([await reaches(back, 'skarbiec', VAULT), back.player.body.yaw]).toEqual([true, 90])
})

test('each role uses, sees and manages what its permissions say', async () => {
  const { game, ola } = await scene()
  for (const [role, usesPrivate, manages] of [
    ['moderator', true, true],
    ['member', true, false],
    ['trusted', true, false],
    ['visitor', false, false],
  ]) {
    const who = await (/^m/.test(role) ? game.member(role, ola, role) : game.visitor(role, ola))
    if (role === 'trusted') await ola.command('island trust trusted')
    const names = usesPrivate ? ['Żółć', 'Skarbiec'] : ['Żółć']
    expect([await reaches(who, 'Ola Skarbiec', VAULT), await reaches(who, 'ola żółć', FARM)]).toEqual([
      usesPrivate,
      true,
    ])
    await who.command('island warps Ola')
    expect(listed(who)).toEqual(names)
    expect(who.complete('/island warp Ola ').matches).toEqual(names.toSorted())
    await who.command('island setwarp Nowy')
    expect(namesOf(game, game.recordOf(ola)).includes('Nowy')).toBe(manages)
    await who.command(`island delwarp ${manages ? 'Nowy' : 'Żółć'}`)
    expect(namesOf(game, game.recordOf(ola))).toEqual(['Żółć', 'Skarbiec'])
  }
})

test('access, bans and the combat lock hold on this way in, also once the island has loaded', async () => {
  const first = await scene()
  const game = await first.game.restart({ settings: { islands: { unloadMinutes: 0 } } })
  const kuba = await game.join('Kuba')
  const { directory, loaded, realm, combat } = game.parts.skyblock
  expect(await reaches(kuba, 'Ola Żółć', FARM)).toBe(true)
  const { record } = loaded.of(kuba.player.world)
  const change = (changes) => directory.update(record, () => changes)

  await kuba.command('lobby')
  await game.run(5)
  const ola = await game.join('Ola')
  await ola.command('lobby')
  await game.run(5)
  kuba.act({ kind: 'command', line: 'island warp Ola Żółć' })
  expect(kuba.player.gameMode).toBe('spectator')
  change({ bans: [{ id: kuba.player.id, name: 'Kuba', at: 0 }] })
  await game.settle()
  expect([kuba.player.world, kuba.player.gameMode]).toEqual([game.lobby.world, 'adventure'])

  change({ bans: [] })
  await kuba.command('island warps Ola')
  change({ access: 'private' })
  game.tick()
  expect(kuba.client.window).toBeUndefined()
  expect(await reaches(kuba, 'Ola Żółć', FARM)).toBe(false)

  await ola.command('island warps')
  realm.game.report({ kind: 'playerHit', attacker: kuba.player, victim: ola.player })
  await ola.press('Żółć')
  expect([combat.secondsLeft(ola.player.id) > 0, ola.player.world]).toEqual([true, game.lobby.world])
})

test('the window travels, and lets a manager add, switch and delete', async () => {
  const { game, ola } = await scene()
  const kuba = await game.member('Kuba', ola, 'moderator')
  const guest = await game.visitor('Ewa', ola)
  await kuba.command('island warps')
  await kuba.press('Skarbiec', 'right')
  await kuba.press('Make it public')
  await guest.command('island warps')
  await guest.press('Skarbiec', 'right')
  expect(guest.position).toEqual(VAULT)
  await kuba.press('Delete it')
  expect(listed(kuba)).toEqual(['Żółć'])
  await kuba.press('Set a warp here')
  expect(await kuba.chat('Dom')).toEqual(['The warp Dom is set (private).'])
  await kuba.command('island warp')
  await kuba.press('Dom', 'right')
  await ola.command('island demote Kuba')
  expect(kuba.client.window).toBeUndefined()
})

test("a society's warps go by rank, apart from its leader's own", async () => {
  const { game, ola } = await scene()
  const kuba = await foundSociety(game, ola)
  for (const who of [ola, kuba]) await who.command(`island setwarp ${who.player.name}`)
  expect(namesOf(game, game.recordOf(ola, 'society'))).toEqual(['Ola'])
  expect(await kuba.command('island warp ola')).toEqual(['Taking you to the warp Ola...'])
  game.change(ola, { permissions: { 'recruit.useWarps': false } }, 'society')
  expect(await kuba.command('island warp ola')).toEqual([expect.stringMatching(/role/)])
})

test('set a warp, then flood it, wall it in or remove its floor; also dig out the whole spawn column', async () => {
  const { game, ola, island } = await scene()
  const kuba = await game.join('Kuba')
  const around = [at(19, 100, 19), at(21, 102, 21)]
  for (const spoil of [
    () => island.fill(...around, 'water'),
    () => island.fill(...around, 'lava'),
    () => island.fill(...around, 'stone'),
    () => island.fill(at(15, 99, 15), at(25, 102, 25), 'air'),
    () => {
      island.fill(at(10, 99, 10), at(40, 99, 40), 'air')
      island.fill(at(-4, 50, -4), at(4, 80, 4), 'air')
    },
  ]) {
    spoil()
    for (const [who, line] of [
      [kuba, 'warp Ola Żółć'],
      [ola, 'warp Żółć'],
      [ola, 'home'],
    ]) {
      await who.command(`island ${line}`)
      expect([who.player.world === island.world, canStand(island.world, who.position)]).toEqual([true, true])
    }
  }
  await expectConserved(game)
})

import { readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../../data/index.ts'
import { at, distanceSquared, NATURE } from '../../world/index.ts'
import { writeFiles } from '../recipes/zips.ts'
import { testGame } from '../support/game.ts'
import { cleanUp, tempFolder } from '../support/server-process.ts'
import { onStoneFloor } from '../support/scene.ts'
import { socketGame } from '../support/socket-game.ts'
import { spawn } from '../survival/mobs/scene.ts'

const HERE = at(22, 100, 20)
const coinsOf = ({ game, player }) => game.parts.skyblock.money.balance({ playerId: player.id }).coins

function walk(who, blocks) {
  for (let step = 0; step < blocks * 4; step++) who.move({ ...who.position, x: who.position.x + 0.25 })
  who.game.tick(20)
}

function adopt(who, id) {
  who.player.inventory.setHeld('mainhand', who.game.parts.skyblock.items.stack(`wyspa:pet/${id}`))
  who.useItem()
}

describe('pets', () => {
  test.each([
    ['wolf', { damage: 0.1 }],
    ['cat', { luck: 1 }],
    ['bee', { health: 2 }],
    ['fox', { speed: 0.1 }],
    ['rabbit', { digSpeed: 0.1 }],
    ['parrot', { experience: 0.15 }],
  ])('the %s follows, gives %j, cannot be hurt, travels and is there after a restart', async (id, bonus) => {
    const { game, ola, island } = await onStoneFloor()
    adopt(ola, id)
    walk(ola, 8)
    const [pet] = island.entities(id)
    expect([ola.held, pet.hidden, ola.player.perks]).toMatchObject([null, false, bonus])
    expect(Math.sqrt(distanceSquared(pet.position, ola.position))).toBeLessThan(2.6)
    ola.attack(pet)
    expect(island.entities(id)).toEqual([pet])
    await ola.command('lobby')
    expect([island.entities(id), game.lobby.entities(id).length]).toEqual([[], 1])
    await ola.command('island')

    const back = await (await game.restart()).join('Ola')
    expect([back.island.entities(id).length, back.player.perks]).toMatchObject([1, bonus])
    await back.command('pet away')
    expect([back.island.entities(id), Object.values(back.player.perks)]).toEqual([[], Array(6).fill(0)])
  })

  test('one is out at a time, a second of a kind is kept as an item, and only an own one comes', async () => {
    const { ola, island } = await onStoneFloor({ client: { locale: 'pl_pl' } })
    for (const id of ['wolf', 'cat', 'wolf']) adopt(ola, id)
    expect([ola.count('wyspa:pet/wolf'), ola.messages.at(-1)]).toEqual([1, 'Masz już tego peta.'])
    expect(await ola.command('pet call fox')).toEqual(['Nie masz takiego peta. Zobacz /pet.'])
    await ola.command('pet')
    expect(await ola.press('Wilk')).toEqual(['Wilk idzie teraz z tobą.'])
    expect([island.entities('wolf').length, island.entities('cat')]).toEqual([1, []])
    await ola.quit()
    expect(island.entities('wolf')).toEqual([])
  })

  test('each member with a pet is worth 50 points, online or not, until they leave', async () => {
    const { game, ola } = await onStoneFloor()
    const kuba = await game.visitor('Kuba', ola)
    const helpers = () => game.recordOf(ola).points.helpers
    for (const [who, id] of [
      [ola, 'wolf'],
      [ola, 'cat'],
      [kuba, 'fox'],
    ])
      adopt(who, id)
    expect(helpers()).toBe(50)
    await ola.command('island invite Kuba')
    await kuba.command('island accept Ola')
    await kuba.quit()
    expect(helpers()).toBe(100)
    await ola.command('island kick Kuba')
    expect(helpers()).toBe(50)
  })

  test('a strict client adopts each pet, sees it, and reads the skills', async () => {
    const server = await socketGame()
    const ola = await server.owner('Ola')
    for (const [index, id] of ['wolf', 'cat', 'bee', 'fox', 'rabbit', 'parrot'].entries()) {
      server.playerOf(ola).inventory.setHeld('mainhand', server.game.parts.skyblock.items.stack(`wyspa:pet/${id}`))
      await ola.sync()
      await ola.useItem()
      await ola.walkTo([index % 2 ? 0.5 : -2.5, 65, 2.5])
      await server.run(8)
      expect(ola.entitiesOf(id)).toHaveLength(1)
    }
    await ola.command('/skills')
    expect(ola.tooltip(11).name).toBe('Mining, level 0')
  })
})

function mine(who, block, tool) {
  who.island.set(HERE, block)
  who.hold(tool)
  who.dig(HERE)
}

function catchFish(who) {
  who.island.fill(at(18, 98, 21), at(24, 98, 34), 'stone')
  who.island.fill(at(19, 99, 21), at(23, 99, 33), 'water')
  who.hold('fishing_rod')
  who.look(0, 25)
  who.useItem()
  who.game.tickUntil(() => who.island.entities('fishing_bobber')[0].traits().biting)
  who.useItem()
}

describe('skills', () => {
  test.each([
    ['mining', 3, { digSpeed: 0.005 }, (who) => mine(who, 'diamond_ore', 'diamond_pickaxe')],
    ['farming', 13, { loot: 0.01 }, (who) => mine(who, 'pumpkin', 'diamond_axe')],
    ['foraging', 10, { loot: 0.01 }, (who) => mine(who, 'oak_log', 'diamond_axe')],
    [
      'combat',
      7,
      { damage: 0.005 },
      (who) => {
        const zombie = spawn(who, 'zombie', at(22.5, 100, 20.5))
        zombie.health = 0.1
        who.attack(zombie)
      },
    ],
    ['fishing', 3, { luck: 0.06 }, catchFish],
  ])('%s reaches level 1 within %i deeds, pays once, gives %j and is kept', async (id, deeds, bonus, play) => {
    const { game, ola } = await onStoneFloor()
    const paid = []
    game.parts.skyblock.money.moved.on(({ reason, coins }) => reason === 'skill' && paid.push(coins))
    for (let deed = 0; deed < deeds; deed++) play(ola)
    const standing = game.parts.skyblock.skills.standing(ola.player, id)
    expect([standing, paid]).toMatchObject([{ level: 1, bonus }, [20]])
    const coins = coinsOf(ola)

    const again = await game.restart()
    const back = await again.join('Ola')
    const { loot, ...perks } = bonus
    expect([again.parts.skyblock.skills.standing(back.player, id), coinsOf(back)]).toEqual([standing, coins])
    expect(back.player.perks).toMatchObject(loot ? {} : perks)
  })

  test('a tag that matches nothing is logged once', async () => {
    onTestFinished(cleanUp)
    const shipped = readFileSync(packagePath('data/progression', 'skills.yml'), 'utf8')
    const dir = writeFiles(tempFolder(), { 'progression/skills.yml': shipped.replace('#logs', '#lgos') })
    const game = await testGame({ dir })
    game.tick(2)
    expect(game.logs.flatMap(({ msg }) => /^skills.yml: (\S+ names #\w+)/.exec(msg)?.[1] ?? [])).toEqual([
      'foraging names #lgos',
    ])
  })

  test('a placed block earns nothing, and a level of 50 doubles half of what grew', async () => {
    const { game, ola, island } = await onStoneFloor()
    const { skills } = game.parts.skyblock
    ola.hold('oak_log')
    ola.useOn(at(22, 99, 20))
    ola.dig(HERE)
    expect(skills.standing(ola.player, 'foraging').experience).toBe(0)
    ola.player.game.report({ kind: 'deed', deed: 'mine', player: ola.player, what: 'oak_log', count: 1_000_000 })
    expect(skills.standing(ola.player, 'foraging')).toMatchObject({ level: 50, next: undefined })
    for (let log = 0; log < 200; log++) {
      mine(ola, 'birch_log', 'netherite_axe')
      island.world.edit(NATURE, (edit) => island.entities('item').forEach((item) => edit.despawn(item)))
    }
    expect(Math.abs(ola.count('birch_log') - 100)).toBeLessThan(22)
  })
})

import { expect, test } from 'vitest'
import { scene } from './scene.ts'

async function yard() {
  const made = await scene()
  const { ola } = made
  await ola.command('fill -3 79 -3 12 79 3 stone')
  await ola.command('tp 0 80 0')
  for (const line of ['summon pig 2 80 0', 'summon pig 10 80 0', 'summon cow 10 80 2', 'setblock 6 79 0 air destroy'])
    await ola.command(line)
  const { world } = ola.player
  const left = () => [...world.entities].flatMap(({ type, health }) => (health <= 0 ? [] : type)).sort()
  return { ...made, left }
}

test("@e takes a type and a distance, and stays in the sender's world", async () => {
  const { ola, kuba, left } = await yard()
  expect(left()).toEqual(['cow', 'item', 'pig', 'pig', 'player'])
  expect(await ola.command('kill @e[type=minecraft:item]')).toEqual(['Killed 1 entity.'])
  expect(await ola.command('kill @e[type=item]')).toEqual(['Nobody was killed.'])
  expect(await ola.command('kill @e[ type = pig, distance=..5 ]')).toEqual(['Killed 1 entity.'])
  expect(left().filter((type) => type !== 'item')).toEqual(['cow', 'pig', 'player'])
  expect(await ola.command('kill @e[type=!player,type=!item]')).toEqual(['Killed 2 entities.'])
  await ola.command('kill @e')
  expect([left(), kuba.player.body.health]).toEqual([[], 20])
})

test('a filter that is not understood kills nothing', async () => {
  const { ola, left } = await yard()
  const before = left()
  for (const [filter, reply] of [
    ['[type=pigg]', 'Unknown entity: pigg'],
    ['[type=pig,limit=1]', 'The filter limit=1 is not supported'],
    ['[distance=5]', 'The filter distance=5 is not supported'],
    ['[type=pig', 'Unexpected text'],
    [' [type=pig]', 'Unexpected text'],
  ])
    expect((await ola.command(`kill @e${filter}`))[0]).toContain(reply)
  expect(left()).toEqual(before)
})

test("the lobby's own figures are not among @e", async () => {
  const { game, run } = await scene()
  const before = [...game.lobby.world.entities]
  expect(await run('kill @e[type=!player]')).toEqual(['Nobody was killed.'])
  expect([...game.lobby.world.entities]).toEqual(before)
})

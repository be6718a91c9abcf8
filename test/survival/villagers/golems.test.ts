import { expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { spawn } from '../mobs/scene.ts'
import { NIGHT, restarted, village } from './village.ts'

const BODY = [at(28, 65, 24), at(28, 66, 26)] as const

function buildGolem(who) {
  who.island.set(at(28, 65, 25), 'iron_block')
  who.island.fill(at(28, 66, 24), at(28, 66, 26), 'iron_block')
  who.hold('carved_pumpkin')
  who.useOn(at(28, 66, 25), 'up')
}

test('a built golem uses up its blocks, fights monsters but not players, is mended with iron and drops it', async () => {
  const { game, ola, island } = await village({ dayTime: NIGHT })
  buildGolem(ola)
  expect([island.census(BODY[0], at(28, 67, 26)), island.items(), ola.held]).toEqual([{}, {}, null])
  ola.attack(island.entities('iron_golem')[0])

  const next = await restarted(game)
  const [golem] = next.island.entities('iron_golem')
  next.ola.attack(golem)
  next.game.tick(4)
  expect([golem.traits().playerMade, golem.target, golem.health < 100]).toEqual([true, undefined, true])
  next.ola.hold('iron_ingot', 2)
  for (let i = 0; i < 2; i++) next.ola.useEntity(golem)
  expect([golem.health, next.ola.count('iron_ingot')]).toEqual([100, 1])

  next.ola.standAt(at(12.5, 65, 12.5))
  const zombie = spawn(next.ola, 'zombie', golem.position.offset(2, 0, 0), { baby: false })
  next.game.tickUntil(() => !zombie.alive, 400)
  golem.hurtByNature(next.island.world, 'lava', 500)
  expect([3, 4, 5]).toContain(next.island.items().iron_ingot)
})

test('the blocks stay on a full island, and for a builder who may not handle animals', async () => {
  const { game, ola, island } = await village({ settings: { mobs: { maxMobs: 1 } } })
  const ewa = await game.member('Ewa', ola)
  game.change(ola, { permissions: { 'member.animals': false } })
  buildGolem(ewa)
  island.set(at(28, 67, 25), 'air')
  spawn(ola, 'cow', at(12.5, 65, 12.5))
  buildGolem(ola)
  expect([island.census(...BODY), island.entities('iron_golem')]).toEqual([{ iron_block: 4 }, []])
  expect([ewa.warnings.length, ola.warnings.length]).toEqual([1, 1])
})

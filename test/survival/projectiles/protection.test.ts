import { describe, expect, test } from 'vitest'
import { at } from '../../../world/index.ts'
import { expectConserved } from '../../support/conservation.ts'
import { onStoneFloor } from '../../support/scene.ts'
import { potion } from './range.ts'

const FRAME = at(24.5, 101.5, 23.97)
const MARKS = [
  at(20.5, 101, 23),
  at(22.5, 101.5, 23.9),
  FRAME,
  at(26.5, 101, 23.5),
  at(28.5, 101.5, 24),
  at(30.5, 100.4, 23.5),
]
const THROWN = [
  ['snowball'],
  ['egg'],
  ['ender_pearl'],
  ['experience_bottle'],
  ...['strong_harming', 'poison', 'water'].map((id) => ['splash_potion', potion(id)]),
]

/** In a row before a wall: Ola, a button, a full frame, an armour stand, TNT and a lit campfire. */
async function booth() {
  const { game, ola, island } = await onStoneFloor()
  island.fill(at(16, 100, 24), at(34, 104, 24), 'stone')
  island.set(at(22, 101, 23), 'oak_button[face=wall,facing=north]')
  island.set(at(28, 101, 24), 'tnt')
  island.set(at(30, 100, 23), 'campfire')
  ola.standAt(at(25.5, 100, 21.5))
  ola.hold('item_frame')
  ola.useOn(at(24, 101, 24), 'north')
  ola.hold('armor_stand')
  ola.useOn(at(26, 99, 23))
  ola.hold('diamond')
  ola.useEntity(island.entities('item_frame')[0])
  ola.standAt(at(20.5, 100, 23))
  const kuba = await game.visitor('Kuba', ola)
  ola.messages.length = 0
  return { game, ola, kuba, island }
}

function stateOf(ola) {
  const { island, client, player } = ola
  const { health, fireTicks, effects } = player.body
  return {
    owner: { health, fireTicks, effects: effects.shown, pushes: [...client.pushes] },
    blocks: [at(22, 101, 23), at(28, 101, 24), at(30, 100, 23)].map((pos) => island.blockAt(pos).toString()),
    decorations: ['item_frame', 'armor_stand'].map((type) => island.entities(type).map((each) => each.save())),
    made: ['item', 'chicken', 'tnt'].flatMap((type) => island.entities(type)).length,
    pulled: client.events.filter(({ cue }) => cue === 'reelIn').length,
  }
}

const standBefore = (shooter, { x }) => shooter.standAt(at(x, 100, 20.5))
const POISONED = { item: 'tipped_arrow', count: 1, components: potion('poison') }
const FIERCE = { enchantments: { flame: 1, punch: 2, power: 5 } }

function shoot(shooter, mark) {
  standBefore(shooter, mark)
  shooter.hold('bow', 1, FIERCE)
  shooter.player.inventory.setHeld('offhand', POISONED)
  shooter.useItemFor(20, mark)
  shooter.game.tick(3)
}

describe('a visitor', () => {
  test('harms, pushes, lights and moves nothing with anything shot, thrown or cast, and loses no arrow', async () => {
    const { game, ola, kuba, island } = await booth()
    const before = stateOf(ola)
    // What he gathers joins this one, clear of his hands.
    kuba.player.inventory.set(20, POISONED)
    for (const mark of MARKS) {
      shoot(kuba, mark)
      for (const [item, components] of [...THROWN, ['fishing_rod']]) {
        standBefore(kuba, mark)
        kuba.hold(item, 1, components)
        kuba.useItem(mark)
        game.tick(10)
      }
      kuba.useItem()
      kuba.player.body.health = 20
      expect(stateOf(ola)).toEqual(before)
    }
    expect(ola.count('tipped_arrow') + kuba.count('tipped_arrow') + island.entities('arrow').length).toBe(
      MARKS.length + 1,
    )
    expect(kuba.messages).toContain(kuba.player.translate('refusal-no-pvp'))
    expect(ola.messages).toEqual([])
    await expectConserved(game)
  })

  test.each([
    ['logging out', async ({ game, ola, kuba }) => (await kuba.quit(), { game, ola })],
    [
      'a restart',
      async ({ game }) => game.restart().then(async (again) => ({ game: again, ola: await again.join('Ola') })),
    ],
  ])('does no more by %s while they are in the air', async (_, leave) => {
    const scene = await booth()
    const { kuba, island } = scene
    const before = stateOf(scene.ola)
    shoot(kuba, at(12.5, 200, 20.5))
    for (const [item, components] of THROWN) {
      kuba.hold(item, 1, components)
      kuba.useItem(at(12.5, 200, 20.5))
    }
    // Everything is made to come down on the owner or the stand, from too high to arrive before the visitor is gone.
    const flying = [...island.world.entities].filter(({ cause }) => cause)
    flying.forEach((each, i) => each.position.set(...(i % 4 === 3 ? [26.5, 140, 23.5] : [20.5, 140, 23])))
    for (const each of flying) each.velocity.set(0, 0, 0)
    const { game, ola } = await leave(scene)
    const inAir = () => [...ola.island.world.entities].filter(({ cause, onGround }) => cause && !onGround).length
    expect(inAir()).toBe(THROWN.length + 1)
    game.tickUntil(() => inAir() === 0)
    expect(stateOf(ola)).toEqual(before)
    await expectConserved(game)
  })
})

describe('the owner', () => {
  test('pops a frame, breaks a stand and lights TNT with the same arrows, and puts out a campfire', async () => {
    const { game, ola, kuba, island } = await booth()
    await kuba.quit()
    standBefore(ola, MARKS[5])
    ola.hold('splash_potion', 1, potion('water'))
    ola.useItem(MARKS[5])
    game.tick(15)
    for (const mark of MARKS.slice(2, 5)) shoot(ola, mark)
    expect(island.blockAt(at(30, 100, 23)).flag('lit')).toBe(false)
    expect([island.items(), island.entities('tnt').length]).toEqual([{ diamond: 1, armor_stand: 1 }, 1])
  })

  test('hatches a chick from about one egg in eight, and a visitor none', async () => {
    const { game, ola, kuba, island } = await booth()
    const pelt = (thrower) => {
      thrower.standAt(at(14.5, 100, 14.5))
      thrower.player.setGameMode('creative')
      thrower.hold('blue_egg')
      thrower.lookAt(at(14.5, 99, 14.5))
      for (let i = 0; i < 160; i++) thrower.useItem()
      game.tick(3)
      return island.entities('chicken')
    }
    expect(pelt(kuba)).toEqual([])
    await kuba.quit()
    const chicks = pelt(ola)
    expect(chicks.length).toBeGreaterThan(9)
    expect(chicks.length).toBeLessThan(36)
    for (const chick of chicks) expect(chick.traits()).toMatchObject({ baby: true, variant: 'cold' })
  })
})

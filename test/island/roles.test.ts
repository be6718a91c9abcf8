import { beforeAll, describe, expect, test } from 'vitest'
import { can, EDITABLE } from '../../island/protection/roles.ts'
import { at, NATURE } from '../../world/index.ts'
import { expectConserved } from '../support/conservation.ts'
import { testGame } from '../support/game.ts'

/** One letter for each role, highest first: x has the permission. */
const TABLES = {
  player: {
    roles: ['owner', 'coOwner', 'moderator', 'member', 'trusted', 'visitor'],
    rows: {
      place: 'xxxxx.',
      break: 'xxxxx.',
      containers: 'xxxxx.',
      redstone: 'xxxxx.',
      interact: 'xxxxx.',
      useMinions: 'xxxx..',
      placeMinions: 'xxx...',
      animals: 'xxxxx.',
      fly: 'xxxx..',
      useWarps: 'xxxxx.',
      manageWarps: 'xxx...',
      settings: 'xx....',
      bankDeposit: 'xxxx..',
      bankWithdraw: 'xx....',
      manageTeam: 'xxx...',
      hit: 'xxxxxx',
      items: 'xxxxxx',
      trade: 'xxxxxx',
    },
  },
  society: {
    roles: ['owner', 'officer', 'member', 'recruit', 'visitor'],
    rows: {
      place: 'xxx..',
      break: 'xxx..',
      interact: 'xxxx.',
      containers: 'xxx..',
      redstone: 'xxx..',
      useMinions: 'xxx..',
      placeMinions: 'xx...',
      animals: 'xx...',
      fly: 'xx...',
      useWarps: 'xxxx.',
      manageWarps: 'xx...',
      settings: 'x....',
      bankDeposit: 'xx...',
      bankWithdraw: 'x....',
    },
  },
}

const HERE = at(22, 100, 20)
const FLOOR = at(22, 99, 20)

function mob({ player }, type) {
  const { game, world } = player
  const made = game.mobs.create(game, world, type, at(22.5, 100, 20.5), 'command')
  world.edit(NATURE, (edit) => edit.spawn(made))
  return made
}

/** Each plays one action that needs the permission, and says whether it worked. */
const PLAYS = {
  place(who) {
    who.hold('dirt')
    who.useOn(FLOOR)
    return who.island.nameAt(HERE) === 'dirt' && who.count('dirt') === 0
  },
  break(who) {
    who.island.set(HERE, 'slime_block')
    return who.dig(HERE, 2) !== undefined
  },
  interact(who) {
    who.island.set(HERE, 'oak_fence_gate')
    who.useOn(HERE)
    return who.island.blockAt(HERE).flag('open')
  },
  containers(who) {
    who.island.set(HERE, 'barrel', { items: [{ item: 'diamond', count: 1 }, ...Array(26).fill(null)] })
    who.useOn(HERE)
    who.click({ type: 'shift', slot: 0 })
    return who.count('diamond') === 1
  },
  redstone(who) {
    who.island.set(HERE, 'lever[face=floor]')
    who.useOn(HERE)
    return !who.messages.includes('You cannot use that here!')
  },
  animals(who) {
    who.hold('bucket')
    who.useEntity(mob(who, 'cow'))
    return who.count('milk_bucket') === 1
  },
  hit(who) {
    const cow = mob(who, 'cow')
    who.attack(cow)
    return cow.health < cow.maxHealth
  },
  items(who) {
    who.hold('dirt')
    who.act({ kind: 'dropHeld', all: true })
    return who.count('dirt') === 0
  },
  async settings(who) {
    await who.command('island name Changed')
    return who.game.parts.skyblock.loaded.of(who.player.world).record.name === 'Changed'
  },
  async manageTeam(who) {
    await who.command('island ban Ewa')
    return who.game.parts.skyblock.loaded.of(who.player.world).record.bans.length === 1
  },
}

describe.each(Object.keys(TABLES))('on a %s island', (kind) => {
  const { roles, rows } = TABLES[kind]
  let game, ola, kuba

  beforeAll(async () => {
    game = await testGame()
    ola = await game.owner('Ola')
    if (kind === 'society') {
      await game.console('rank Ola vip')
      await ola.command('society create Guild')
      await ola.command('society island')
    }
    await game.join('Ewa')
    kuba = await game.visitor('Kuba', ola)
  })

  /** Clears the stage, and returns someone in that role standing on it. */
  function cast(role, changes) {
    const person = { id: kuba.player.id, name: 'Kuba' }
    const isMember = !['owner', 'trusted', 'visitor'].includes(role)
    const people = { members: isMember ? [{ ...person, role }] : [], trusted: role === 'trusted' ? [person] : [] }
    game.change(ola, { ...people, permissions: {}, name: 'Home', bans: [], ...changes }, kind)
    const who = role === 'owner' ? ola : kuba
    const { world } = ola.player
    game.parts.skyblock.travel.teleport(who.player, world, { x: 20.5, y: 100, z: 20.5, yaw: 0, pitch: 0 })
    who.closeWindow()
    who.island.fill(at(18, 99, 18), at(24, 99, 22), 'stone')
    who.island.set(HERE, 'air')
    world.edit(NATURE, (edit) => [...world.entities].forEach((each) => each.type === 'player' || edit.despawn(each)))
    for (let slot = 0; slot < 36; slot++) who.player.inventory.set(slot, null)
    game.tick(21)
    who.messages.length = 0
    return who
  }

  async function holders(permission, changes = () => ({})) {
    let found = ''
    for (const role of roles) {
      const who = cast(role, changes(role))
      const stored = can(game.recordOf(ola, kind), who.player.id, permission)
      if (PLAYS[permission]) expect(await PLAYS[permission](who), `${role} playing`).toBe(stored)
      found += stored ? 'x' : '.'
    }
    return found
  }

  test('the table is whole', () => expect(Object.keys(rows).sort()).toEqual([...EDITABLE[kind]].sort()))

  test.each(Object.entries(rows))('%s is for %s', async (permission, expected) => {
    expect(await holders(permission)).toBe(expected)
  })

  test.each(Object.keys(rows))(
    '%s can be taken from all but the owner, and given to any member',
    async (permission) => {
      const setTo = (granted) => (role) => ({ permissions: { [`${role}.${permission}`]: granted } })
      expect(await holders(permission, setTo(false))).toBe('x'.padEnd(roles.length, '.'))
      const who = cast(roles[3], setTo(true)(roles[3]))
      expect(await (PLAYS[permission]?.(who) ?? can(game.recordOf(ola, kind), who.player.id, permission))).toBe(true)
    },
  )

  test('a lost right closes the open window at once', () => {
    const who = cast('member')
    PLAYS.containers(who)
    game.change(ola, { permissions: { 'member.containers': false } }, kind)
    who.click({ type: 'shift', slot: 54 })
    expect([who.client.window, who.count('diamond')]).toEqual([undefined, 1])
  })

  test('nor by taking the wall from behind a frame', () => {
    const who = cast('member')
    who.island.set(HERE, 'slime_block')
    who.hold('item_frame')
    who.useOn(HERE, 'west')
    who.hold('diamond')
    who.useEntity(who.island.entities('item_frame')[0])
    game.change(ola, { permissions: { 'member.containers': false } }, kind)
    expect([who.count('diamond'), who.dig(HERE, 2)]).toEqual([0, undefined])
    game.change(ola, { permissions: {} }, kind)
    expect(who.dig(HERE, 2)).toBe(0)
  })

  if (kind !== 'society') return

  test('hitting an animal needs the animals permission, and hitting a monster does not', () => {
    expect(roles.map((role) => PLAYS.hit(cast(role)))).toEqual([true, true, false, false, false])
    const who = cast('recruit')
    const zombie = mob(who, 'zombie')
    who.attack(zombie)
    expect(zombie.health).toBeLessThan(20)
  })

  test('while the society is frozen nobody can do anything, not even its leader', async () => {
    const frozen = () => ({ society: { name: 'Guild', frozen: true } })
    for (const permission of [...Object.keys(rows), 'hit', 'items'])
      expect(await holders(permission, frozen)).toBe('.....')
  })

  test('one who may build but not open containers gains nothing by a hopper or by breaking the chest', async () => {
    const who = cast('member', { permissions: { 'member.containers': false } })
    const chest = at(22, 101, 20)
    who.island.set(chest, 'chest', { items: [{ item: 'diamond', count: 9 }, ...Array(26).fill(null)] })
    who.hold('hopper')
    who.useOn(FLOOR)
    expect([who.island.nameAt(HERE), who.dig(chest, 100)]).toEqual(['air', undefined])
    expect([who.count('diamond'), who.island.items(), who.island.dataAt(chest).items[0].count]).toEqual([0, {}, 9])
    await expectConserved(game)
  })
})

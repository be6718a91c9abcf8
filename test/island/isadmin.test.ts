import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { clientTree } from '../commands/scene.ts'
import { parseCommand } from '../strict/command-tree.ts'
import { faultyStorage } from '../support/faulty-storage.ts'
import { testGame } from '../support/game.ts'

const GRASS = at(1, 64, 1)
const DAY = 24 * 60

async function scene(options) {
  const game = await testGame({ settings: { world: { randomTickSpeed: 0 } }, ...options })
  const ola = await game.owner('Ola')
  const admin = await game.join('Ada')
  await game.console('op Ada')
  return { game, ola, admin, record: game.recordOf(ola) }
}

async function found(game, leader, name) {
  await game.console(`rank ${leader.player.name} vip`)
  await leader.command(`society create ${name}`)
  return game.recordOf(leader, 'society')
}

async function remove(game, target) {
  await game.console(`isadmin delete ${target}`)
  await game.console(`isadmin delete ${target} confirm`)
}

const undelete = async (game, target) => (await game.console(`isadmin undelete ${target}`)).slice(1)

function canDig(player) {
  player.standAt(at(0.5, 65, 1.5))
  return player.dig(GRASS, 30) !== undefined
}

test('it is for operators, completes, and parses in their clients', async () => {
  const { game, ola, admin, record } = await scene()
  await found(game, ola, 'Żubry Morskie')
  expect((await ola.command('isadmin info Ola')).join()).toMatch(/Unknown command/)
  expect(admin.complete('/isadmin tp ').matches).toEqual(['Ada', 'Ola', 'society:', 'society:Żubry+Morskie'])
  const lines = ['bypass', 'info society:Żubry+Morskie', `restore ${record.id} 2`, `delete ${record.id} confirm`]
  expect(lines.filter((line) => !parseCommand(clientTree(2), `isadmin ${line}`))).toEqual([])
  expect(await admin.command('isadmin info Nikt')).toEqual(['Nobody called Nikt has played here.'])
  expect(await admin.command('isadmin info Ada')).toEqual(['Ada has no island.'])
  expect(await admin.command('isadmin info society:x')).toEqual(['There is no society called x.'])
})

test('info and history name an island by an offline member, in both languages, without loading it', async () => {
  const { game: first, ola, record } = await scene()
  await first.member('Kuba', ola, 'moderator')
  first.change(ola, { bans: [{ id: 'x', name: 'Zły', reason: 'TNT', at: 0 }], permissions: { 'member.fly': false } })
  expect((await first.console('isadmin info Ola')).at(-1)).toBe('World: loaded, players: 2, entities: 0')
  const game = await first.restart()
  expect(await game.console('isadmin info kuba')).toEqual(
    expect.arrayContaining([
      `Ola's Island, id ${record.id}`,
      'State: ready, asked for on 2026-01-01 00:00:00 UTC',
      'Members: Kuba (Moderator)',
      'Banned: Zły (TNT)',
      'Changed permissions: -member.fly',
      'World: not loaded, entities: 0',
    ]),
  )
  const admin = await game.join('Ada', { locale: 'pl_pl' })
  expect(await admin.command(`isadmin info ${record.id}`)).toContain('Świat: niewczytany, byty: 0')
  expect((await admin.command('isadmin history Kuba'))[1]).toMatch(/^#1 2026-01-01 .* UTC: przy odkładaniu wyspy$/)
  expect((await admin.command('isadmin delete Ola'))[0]).toBe(
    "Usunąć wyspę Ola's Island gracza Ola? Można ją przywrócić przez 7 dni.",
  )
  expect(game.parts.skyblock.loaded.get(record)).toBeUndefined()
})

test('a damaged record is named with its cause', async () => {
  const damaged = { records: [], damaged: [{ id: 'i', problem: 'size: not a number' }] }
  const { game } = await scene()
  const again = await game.restart({ wrapStorage: faultyStorage({ islands: async () => damaged }), expectErrors: true })
  expect((await again.console('isadmin info Ola')).join()).toMatch(/record of island i is damaged.*size: not a number/)
})

test('tp loads a private island, where only the bypass lifts protection, and never on a society', async () => {
  const { game: first, ola, record } = await scene()
  const society = await found(first, ola, 'Wilki Morskie')
  const game = await first.restart()
  const admin = await game.join('Ada')
  await admin.command('isadmin tp Ola')
  expect([admin.player.world.id, admin.player.gameMode, canDig(admin)]).toEqual([
    `island/${record.id}`,
    'survival',
    false,
  ])
  await admin.command('lobby')
  expect((await admin.command('isadmin bypass')).at(-1)).toBe('It never works on society islands.')
  await admin.command('island visit Ola')
  expect(canDig(admin)).toBe(true)
  await admin.command('isadmin tp society:wilki+morskie')
  expect([admin.player.world.id, canDig(admin)]).toEqual([`island/${society.id}`, false])
  expect(game.logs.map(({ msg }) => msg).filter((line) => line.includes(' entered '))).toEqual([
    `Ada entered Ola's Island (${record.id}) by the bypass`,
  ])
  expect(await admin.command('isadmin bypass off')).toEqual(['The bypass is off.'])
  expect(await admin.command('island visit Ola')).toContain('You have no access to this island!')
})

describe('deleting', () => {
  test('needs a confirmation for that very island, from someone who is still an admin', async () => {
    const { game, ola, admin, record } = await scene()
    await game.owner('Kuba')
    await admin.command('isadmin delete Ola')
    expect((await admin.command('isadmin delete Kuba confirm')).join()).toMatch(/not asked/)
    admin.act({ kind: 'command', line: 'isadmin delete Ola confirm' })
    await game.console('deop Ada')
    expect(game.recordOf(ola)).toBe(record)
    await remove(game, 'Ola')
    expect([game.recordOf(ola), ola.player.world.id]).toEqual(['none', 'lobby'])
    expect(ola.messages).toContain("An administrator has deleted your island Ola's Island.")
    expect((await game.console(`isadmin restore ${record.id} 1`)).at(-1)).toBe('That island is deleted.')
  })

  test('is undone after a restart, without the members who have moved on', async () => {
    const { game: first, ola, record } = await scene()
    const kuba = await first.member('Kuba', ola)
    await first.member('Ewa', ola, 'coOwner')
    ola.island.set(GRASS, 'gold_block')
    await remove(first, 'Ewa')
    await kuba.command('island create')
    const game = await first.restart()
    await game.skipMinutes(7 * DAY - 1)
    expect(await undelete(game, 'Ola')).toEqual([
      `Server undeleted Ola's Island (${record.id})`,
      "Brought back Ola's Island.",
      'Left out, since they now have another island: Kuba',
    ])
    await game.skipMinutes(DAY)
    await game.settle()
    const again = await game.restart()
    const ewa = await again.join('Ewa')
    expect([ewa.island.nameAt(GRASS), again.recordOf(ewa).members.length]).toEqual(['gold_block', 1])
  })

  test('is not undone over a new island, for an unclear name, or after 7 days', async () => {
    const { game, ola, record } = await scene()
    await remove(game, 'Ola')
    await ola.command('island create')
    const second = game.recordOf(ola)
    expect(await undelete(game, 'Ola')).toEqual(['Ola now has another island, and must leave or delete it first.'])
    await game.skipMinutes(2)
    await remove(game, 'Ola')
    expect((await undelete(game, 'Ola')).join()).toMatch(new RegExp(`several.*${second.id}.*${record.id}`))
    await game.skipMinutes(7 * DAY - 3)
    await game.skipMinutes(1)
    expect(await undelete(game, record.id)).toEqual(['It is too late: deleted islands are kept for 7 days.'])
    await undelete(game, second.id)
    expect(game.recordOf(ola)).toMatchObject(second)
  })

  test("of a society is undone only while its name is free, and frozen by its leader's rank now", async () => {
    const { game, ola, admin } = await scene()
    const { id } = await found(game, ola, 'Wilki')
    await remove(game, 'society:Wilki')
    await found(game, admin, 'WILKI')
    expect(await undelete(game, 'society:wilki')).toEqual(['The name Wilki now belongs to another society.'])
    await remove(game, 'society:Wilki')
    await game.console('rank Ola default')
    await ola.quit()
    await undelete(game, id)
    const again = await game.restart()
    expect(await again.console('isadmin info society:Wilki')).toContain('Society: Wilki, frozen: yes')
  })
})

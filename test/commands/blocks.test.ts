import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { scene } from './scene.ts'

const blockAt = ({ player }, x, y, z) => String(player.world.blockAt(at(x, y, z)))
const dropped = ({ player }, item) =>
  [...player.world.entities].reduce((sum, { stack }) => sum + (stack?.item === item ? stack.count : 0), 0)

describe('/setblock', () => {
  test("acts on the sender's world, past its protection", async () => {
    const { game, ola, kuba, run } = await scene()
    expect(await ola.command('setblock 10 90 10 minecraft:oak_log[ axis = "x" ]')).toEqual([
      'Changed the block at 10 90 10.',
    ])
    await run('setblock 10 90 10 gold_block')
    expect([blockAt(ola, 10, 90, 10), blockAt(kuba, 10, 90, 10)]).toEqual(['oak_log[axis=x]', 'gold_block'])

    const guest = await game.visitor('Zosia', ola, { locale: 'pl_pl' })
    await run('op Zosia')
    guest.standAt(at(-0.5, 90, 0.5), { yaw: 0, pitch: 0 })
    expect(await guest.command('setblock ~ ~-1 ~0.6 stone')).toEqual(['Zmieniono blok w -1 89 1.'])
    expect(await guest.command('setblock ^ ^ ^2 stone')).toEqual(['Zmieniono blok w -1 90 2.'])
    expect(blockAt(ola, -1, 90, 2)).toBe('stone')
  })

  test('keeps, replaces or destroys', async () => {
    const { ola } = await scene()
    await ola.command('setblock 10 90 10 oak_planks keep')
    for (const words of ['stone keep', 'oak_planks']) {
      expect((await ola.command(`setblock 10 90 10 ${words}`))[0]).toMatch(/^Nothing changed/)
    }
    await ola.command('setblock 10 90 10 oak_planks destroy')
    expect([blockAt(ola, 10, 90, 10), dropped(ola, 'oak_planks')]).toEqual(['oak_planks', 1])
    await ola.command('setblock 10 90 10 air replace')
    expect([blockAt(ola, 10, 90, 10), dropped(ola, 'oak_planks')]).toEqual(['air', 1])
  })

  test('names what is wrong', async () => {
    const { ola } = await scene()
    for (const [words, ...replies] of [
      ['9 90 9 stnoe', 'Unknown block: stnoe', 'Did you mean stone?'],
      ['9 90 9 oak_log[axs=x]', 'oak_log has no property "axs".', 'Did you mean axis?'],
      ['9 90 9 oak_log[__proto__=x]', 'oak_log has no property "__proto__".'],
      ['9 90 9 oak_log[axis=w]', '"w" is not a value of axis. Choose from: x, y, z.'],
      ['9 90 9 oak_log[axis=x,axis=y]', '"axis" is given twice.'],
      ['9 90 9 oak_log[axis', 'Write block properties as [name=value,name=value], not as [axis'],
      ['9 90 9 chest{Items:[]}', 'Block data in { } is not supported.'],
      ['9 90.5 9 stone', '"90.5" is not a whole number.'],
      ['9 90 9 stone hollow', '"hollow" is not one of: destroy, keep, replace.'],
      ['9 320 9 stone', ola.player.translate('refusal-outside-world')],
      ['144 90 9 stone', ola.player.translate('refusal-outside-world')],
    ]) {
      expect(await ola.command(`setblock ${words}`), words).toEqual(replies)
    }
    expect(blockAt(ola, 9, 90, 9)).toBe('air')
  })
})

describe('/fill', () => {
  const BOX = 'fill 12 92 12 10 90 10'

  test.each([
    ['glass', 27, 'glass', 'glass'],
    ['glass replace', 27, 'glass', 'glass'],
    ['glass hollow', 27, 'glass', 'air'],
    ['glass outline', 26, 'glass', 'oak_log[axis=x]'],
    ['glass keep', 25, 'birch_log[axis=y]', 'oak_log[axis=x]'],
    ['air destroy', 2, 'air', 'air'],
    ['glass replace oak_log', 1, 'birch_log[axis=y]', 'glass'],
    ['glass replace #minecraft:logs', 2, 'glass', 'glass'],
    ['glass replace #logs[axis=y]', 1, 'glass', 'oak_log[axis=x]'],
  ])('%s', async (words, count, corner, middle) => {
    const { ola } = await scene()
    await ola.command('setblock 10 90 10 birch_log')
    await ola.command('setblock 11 91 11 oak_log[axis=x]')
    expect(await ola.command(`${BOX} ${words}`)).toEqual([`Filled ${count} block${count === 1 ? '' : 's'}.`])
    expect([blockAt(ola, 10, 90, 10), blockAt(ola, 11, 91, 11)]).toEqual([corner, middle])
    expect(dropped(ola, 'oak_log')).toBe(words.endsWith('destroy') ? 1 : 0)
  })

  test('counts in Polish', async () => {
    const { ola } = await scene()
    await ola.command('lang pl')
    for (const [count, word] of [
      [1, 'blok'],
      [3, 'bloki'],
      [5, 'bloków'],
      [12, 'bloków'],
      [22, 'bloki'],
    ]) {
      const replies = await ola.command(`fill 1 ${100 + count} 9 ${count} ${100 + count} 9 stone`)
      expect(replies).toEqual([`Wypełniono ${count} ${word}.`])
    }
  })

  test('is refused whole', async () => {
    const { ola } = await scene({ world: { fillLimit: 2000 } })
    expect(await ola.command('fill 10 90 10 29 99 19 stone')).toContain('Filled 2,000 blocks.')
    for (const [words, reply] of [
      ['10 90 10 29 99 20 dirt', 'Too many blocks in that box: 2,200, and the limit is 2,000.'],
      ['10 90 10 29 99 19 dirt destroy', 'Too many blocks to destroy with drops: 2,000'],
      ['10 90 10 144 90 10 dirt', ola.player.translate('refusal-outside-world')],
      ['10 90 10 11 90 10 dirt replace #lgos', 'Unknown block tag: lgos'],
      ['10 90 10 11 90 10 dirt replace glass', 'No blocks were changed.'],
      ['10 90 10 11 90 10 dirt keep stone', 'Unexpected text: stone'],
    ]) {
      expect((await ola.command(`fill ${words}`))[0], words).toContain(reply)
    }
    expect(blockAt(ola, 10, 90, 10)).toBe('stone')
  })

  test('waits for a world that is behind', async () => {
    const { ola } = await scene({ world: { fillLimit: 200_000, updatesPerTick: 100 } })
    await ola.command('fill -32 100 -32 31 132 31 stone')
    expect(await ola.command(`${BOX} glass`)).toEqual([ola.player.translate('refusal-world-busy')])
    expect(blockAt(ola, 10, 90, 10)).toBe('air')
  })
})

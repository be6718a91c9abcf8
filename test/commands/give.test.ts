import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MAX_DEPTH, readSnbt } from '../../commands/arguments/snbt.ts'
import { Input } from '../../commands/core/input.ts'
import { scene } from './scene.ts'

describe('/give', () => {
  test('gives, and says so in both languages', async () => {
    const { ola, kuba, run } = await scene()
    expect(await ola.command('give @s minecraft:Diamond')).toEqual(['Gave 1 × diamond to Ola.'])
    expect(await run('give kuba ender_pearl 40')).toEqual(['Gave 40 × ender_pearl to Kuba.'])
    expect(kuba.client.slots.flatMap((slot) => (slot?.item === 'ender_pearl' ? slot.count : []))).toEqual([16, 16, 8])
    await ola.command('lang pl')
    expect(await ola.command('give @a stick 5')).toEqual(['Dano 5 × stick 2 graczom.'])
    expect([ola.count('diamond'), ola.count('stick'), kuba.count('stick')]).toEqual([1, 5, 5])
  })

  test('up to 100 stacks, of which none is lost', async () => {
    const { ola } = await scene()
    expect(await ola.command('give @s diamond_sword 101')).toEqual([
      'At most 100 × diamond_sword can be given at once.',
    ])
    await ola.command('give @s brick 6400')
    const dropped = [...ola.player.world.entities].reduce((sum, { stack }) => sum + (stack?.count ?? 0), 0)
    expect([ola.count('brick'), dropped]).toEqual([36 * 64, 64 * 64])
  })

  test('with components, which outlast a restart', async () => {
    const { game, ola } = await scene()
    await ola.command(
      `give @s diamond_pickaxe[ minecraft:damage=5, enchantments={efficiency:3s}, !food, enchantment_glint_override=0b,` +
        ` custom_name={text:'Żelazny "kilof" ]',italic:0b}, custom_data={bold:1b,"__proto__":[I;1,2]} ] 1`,
    )
    const components = {
      damage: 5,
      enchantments: { efficiency: 3 },
      '!food': {},
      enchantment_glint_override: false,
      custom_name: { text: 'Żelazny "kilof" ]', italic: false },
      custom_data: { bold: 1, ['__proto__']: [1, 2] },
    }
    expect(JSON.stringify(ola.held.components)).toBe(JSON.stringify(components))
    const again = await (await game.restart()).join('Ola')
    expect(again.held.components.custom_name).toEqual(components.custom_name)
  })

  test('names what is wrong, and gives nothing', async () => {
    const { ola } = await scene()
    for (const [words, ...replies] of [
      ['dimond', 'Unknown item: dimond', 'Did you mean diamond?'],
      ['constructor', 'Unknown item: constructor'],
      ['air', 'Air cannot be held as an item.'],
      ['stone 0', '0 is too small: the least is 1.'],
      ['stone 1.5', '"1.5" is not a whole number.', 'Usage: /give <players> <item> [count]'],
      ['stone 99999999999', '99999999999 is too large: the most is 2,147,483,647.'],
      ['stone[damge=1]', 'That item cannot be made (damge: unknown component).'],
      ['stone[!damge]', expect.stringContaining('!damge')],
      ['stone[__proto__=1]', 'That item cannot be made (__proto__: unknown component).'],
      ['stone[damage=-1]', expect.stringContaining('damage: expected a whole number')],
      ['stone[damage=1,!damage]', '"damage" is given twice.'],
      ['stone[damage:1]', 'Expected = at: ]'],
      ['stone[damage=1', expect.stringContaining('ends too soon')],
      ['stone{Damage:1}', expect.stringContaining('written as components')],
      ['bow[max_stack_size=2]', expect.stringContaining('cannot stack')],
      ['stone[]5', 'Unexpected text: 5', 'Usage: /give <players> <item> [count]'],
    ]) {
      expect(await ola.command(`give @s ${words}`), words).toEqual(replies)
    }
    expect(ola.client.slots.filter(Boolean)).toEqual([])
  })
})

describe('SNBT', () => {
  const read = (text) => {
    const result = readSnbt(new Input(text))
    return result.ok ? result.value : result.key
  }

  test.each([
    ['[1b, -2S, 3, 4L, 255ub, 0x1b, 0b101, 1_000, 0b, -0]', [1, -2, 3, 4, 255, 27, 5, 1000, 0, 0]],
    ['[1.5f, .5, 2d, 1e3, 1.]', [1.5, 0.5, 2, 1000, 1]],
    ['{ a : TRUE , "b c": plain.word, 1: [B; 1b,], }', { a: true, 'b c': 'plain.word', 1: [1] }],
    [String.raw`'\'"\\\s\n\x41\u0105\U0001F600'`, '\'"\\ \nAą😀'],
    ['128b', 'command-data-bad-number'],
    ['2147483648', 'command-data-bad-number'],
    ['9007199254740993L', 'command-data-bad-number'],
    ['1e999', 'command-data-bad-number'],
    ['1abc', 'command-data-bad-number'],
    [String.raw`"\q"`, 'command-data-bad-escape'],
    [String.raw`"\U00110000"`, 'command-data-bad-escape'],
    ['"open', 'command-data-unfinished'],
    ['[1 2]', 'command-data-expected'],
    ['[,]', 'command-data-expected-value'],
    ['{:1}', 'command-data-expected-name'],
  ])('%s', (text, value) => expect(read(text)).toEqual(value))

  test('has a bounded depth', () => {
    expect(read('['.repeat(MAX_DEPTH) + ']'.repeat(MAX_DEPTH))).toBeInstanceOf(Array)
    expect(read('['.repeat(MAX_DEPTH + 1))).toBe('command-data-too-deep')
    expect(read('{a:'.repeat(10_000))).toBe('command-data-too-deep')
  })

  test('reads JSON as JSON does', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(fc.integer(), fc.boolean(), fc.string({ unit: 'binary' })),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(fc.string(), tie('value'), { maxKeys: 4 }),
      ),
    }))
    const agrees = (json) => JSON.stringify(read(json)) === json
    fc.assert(
      fc.property(
        value.map((each) => JSON.stringify(each)),
        agrees,
      ),
      { seed: 1, numRuns: 300 },
    )
  })
})

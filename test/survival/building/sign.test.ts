import { beforeEach, expect, test } from 'vitest'
import { MAX_SIGN_LINE } from '../../../survival/blocks/building/sign.ts'
import { at } from '../../../world/index.ts'
import { openYard, SPOT } from './yard.ts'

let yard, ola
beforeEach(async () => {
  ;({ ola } = yard = await openYard())
  yard.arrange({ down: 'stone' })
  yard.placeOn('down', 'oak_sign', { look: 'north' })
})

const write = (who, lines, front = true) => who.act({ kind: 'editSign', pos: SPOT, front, lines })
const written = () => yard.island.dataAt(SPOT)

test('placing opens the editor, whose text is kept plain and survives a restart', async () => {
  expect(ola.client.signEditors).toEqual([{ pos: SPOT, front: true }])
  write(ola, ['§cZażółć§', 'a\u0000\nb\ud800', '{"text":"x"}', '😀'.repeat(200)])
  const lines = ['Zażółć', 'ab', '{"text":"x"}', '😀'.repeat(MAX_SIGN_LINE)]
  expect(written()).toEqual({ front: { lines, color: 'black', glowing: false } })
  const again = await (await yard.game.restart()).join('Ola')
  await again.command('island home')
  expect(again.island.dataAt(SPOT).front.lines).toEqual(lines)
})

test('an editor serves once, for its own side, within reach', () => {
  write(ola, ['back'], false)
  ola.standAt(at(40, 100, 40))
  write(ola, ['far'])
  ola.standAt(at(25, 100, 26))
  write(ola, ['again'])
  expect(written()).toEqual({})
})

test('a right click edits the side that the player stands on', () => {
  ola.standAt(at(24.5, 100, 22))
  yard.click(SPOT, 'north')
  expect(ola.client.signEditors.at(-1).front).toBe(false)
  write(ola, ['behind'], false)
  expect(written()).toEqual({ back: { lines: ['behind', '', '', ''], color: 'black', glowing: false } })
})

test('a visitor gets no editor and cannot write', async () => {
  const kuba = await yard.game.visitor('Kuba', ola)
  kuba.useOn(SPOT, 'south')
  write(kuba, ['mine'])
  expect([kuba.client.signEditors, kuba.messages.length, written()]).toEqual([[], 1, {}])
})

test('dye, ink and wax are used up only when they change the sign', () => {
  const left = (item) => {
    ola.hold(item, 2)
    yard.click(SPOT, 'south')
    return ola.held.count
  }
  expect(left('red_dye')).toBe(2)
  write(ola, ['hello'])
  expect(['red_dye', 'red_dye', 'ink_sac', 'glow_ink_sac'].map(left)).toEqual([1, 2, 2, 1])
  expect(written().front).toMatchObject({ color: 'red', glowing: true })
  expect(['ink_sac', 'honeycomb', 'blue_dye'].map(left)).toEqual([1, 1, 2])
  write(ola, ['changed'])
  expect(written()).toEqual({ waxed: true, front: { lines: ['hello', '', '', ''], color: 'red', glowing: false } })
})

import { decode } from 'fast-png'
import { expect, onTestFinished, test } from 'vitest'
import { blockState, registryEntries } from '../../../data/index.ts'
import { drawIsland, Studio } from '../../../server/render/index.ts'
import { partsOf } from '../../../server/render/shapes.ts'
import { chunksOf, town } from './town.ts'

const SIZE = { width: 64, height: 48 }
const draw = (blocks) => drawIsland(chunksOf(blocks), SIZE)

function pixel(png, x, y) {
  const { data, width } = decode(png)
  const [red, green, blue] = data.subarray((y * width + x) * 3)
  return { red, green, blue }
}

const platform = (block, y = 64) => Array.from({ length: 49 }, (_, i) => [(i % 7) - 3, y, Math.floor(i / 7) - 3, block])

test('an island is drawn in the middle of the sky, in its own colours', () => {
  const [grass, lava, nothing] = [platform('grass_block'), platform('lava'), []].map(draw)
  expect(decode(grass)).toMatchObject(SIZE)
  const [green, orange] = [pixel(grass, 32, 22), pixel(lava, 32, 22)]
  expect(green.green).toBeGreaterThan(Math.max(green.red, green.blue) + 40)
  expect(orange.red).toBeGreaterThan(orange.blue + 100)
  expect(pixel(grass, 0, 0)).toEqual(pixel(nothing, 0, 0))
})

test('glass shows what is under it, and stone does not', () => {
  const redness = (cover) => {
    const { red, blue } = pixel(draw([...platform('red_wool'), ...platform(cover, 65)]), 32, 24)
    return red - blue
  }
  expect(redness('glass')).toBeGreaterThan(30)
  expect(redness('stone')).toBeLessThan(10)
})

test('what lies beyond the largest build area is left out', () => {
  expect(draw([...platform('stone'), [5000, 64, 0, 'stone']])).toEqual(draw(platform('stone')))
})

test('every block has a look inside its own cell, but for those that cannot be seen', () => {
  const unseen = []
  for (const name of registryEntries('block')) {
    const parts = partsOf(blockState(name), false)
    if (parts.length === 0) unseen.push(name)
    const sound = ({ box, top, side }) => box.every((at) => at >= 0 && at <= 1) && top.colour >= 0 && side.colour >= 0
    if (!parts.every(sound)) throw new Error(`${name} has a bad part`)
  }
  // Creepers that cling to no side have nothing to show.
  const invisible =
    /air$|^(barrier|light|structure_void|moving_piston|tripwire|vine|glow_lichen|sculk_vein|resin_clump)$/
  expect(unseen.filter((name) => !invisible.test(name))).toEqual([])
})

test("the studio's thread draws the same bytes, and outlives an island that it cannot draw", async () => {
  const studio = new Studio()
  onTestFinished(() => studio.close())
  await expect(studio.draw(chunksOf([[0, 64, 0, 'cheese']]), SIZE)).rejects.toThrow('unknown block cheese')
  const chunks = chunksOf(town(8))
  expect(await studio.draw(chunks, SIZE)).toEqual(drawIsland(chunks, SIZE))
})

/** What lies in a station's slots and on the cursor survives every way of leaving it, even with a full inventory. */
import { describe, expect, test } from 'vitest'
import { at } from '../../world/index.ts'
import { buildFrame, dimensionOf, FOOT, light, unlocked } from '../island/dimensions-scene.ts'
import { spawn } from '../survival/mobs/scene.ts'
import { put } from '../survival/stations/scene.ts'

const SPOT = at(20, 65, 33)
const BESIDE = at(20.5, 65, 32.5)

const station = (block) => (ola) => {
  ola.island.set(SPOT, block)
  ola.useOn(SPOT)
}

/** How each opens, and what goes into its first two slots. */
const WINDOWS = {
  'enchanting table': [station('enchanting_table'), ['book', 'lapis_lazuli']],
  anvil: [station('anvil'), ['iron_axe', 'iron_ingot']],
  grindstone: [station('grindstone'), ['bow', 'shears']],
  loom: [station('loom'), ['red_banner', 'blue_dye']],
  merchant: [(ola) => ola.useEntity(spawn(ola, 'wandering_trader', at(20.5, 65, 33.5))), ['emerald', 'diamond']],
}

async function rejoined(game) {
  const ola = await game.join('Ola')
  await game.settle()
  return ola
}

const EXITS = {
  async quitting({ game, ola }) {
    await ola.quit()
    return rejoined(game)
  },
  'a second login': ({ game }) => rejoined(game),
  'a restart': async ({ game }) => rejoined(await game.restart()),
  async 'a crash'({ game }) {
    await game.run(45)
    return rejoined(await game.crash())
  },
  'a portal'({ game, ola }) {
    ola.standAt(at(FOOT.x + 0.5, FOOT.y, FOOT.z + 0.5))
    game.tick(70)
    expect(ola.client.window).toBeTruthy()
    game.tickUntil(() => dimensionOf(ola) === 'the_nether', 50)
    return ola
  },
  async '/island end'({ ola }) {
    await ola.command('island end')
    expect(dimensionOf(ola)).toBe('the_end')
    return ola
  },
  async death({ game, ola }) {
    await game.console('kill Ola')
    expect(ola.player.body.alive).toBe(false)
    ola.act({ kind: 'respawn' })
    return ola
  },
}

describe.each(Object.entries(WINDOWS))('an open %s', (_, [open, inputs]) => {
  test.each(Object.entries(EXITS))('gives its items back once after %s', async (_, leave) => {
    const { game, ola } = await unlocked({ settings: { world: { randomTickSpeed: 0 } } })
    ola.island.fill(at(15, 64, 31), at(25, 64, 38), 'stone')
    buildFrame(ola.island)
    light(ola)
    ola.standAt(BESIDE)
    for (let slot = 0; slot < 36; slot++) ola.player.inventory.set(slot, { item: 'stick', count: 64 })
    open(ola)
    inputs.forEach((item, slot) => put(ola, slot, item))
    expect(ola.client.slots.slice(0, 2).map((stack) => stack?.item)).toEqual(inputs)
    ola.player.inventory.set(41, { item: 'feather', count: 1 })

    const back = await leave({ game, ola })
    back.game.tick(2)
    expect(back.client.window).toBeFalsy()
    expect([...inputs, 'feather', 'stick'].map((item) => back.count(item))).toEqual([1, 1, 1, 36 * 64])
    expect(back.island.entities('item')).toEqual([])
  })
})

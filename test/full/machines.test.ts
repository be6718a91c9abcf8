import { expect, test } from 'vitest'
import { stateById } from '../../data/index.ts'
import { POINTS } from '../../island/index.ts'
import { at, Random } from '../../world/index.ts'
import { positionsBetween } from '../support/test-world.ts'
import { stack, unloadAndReturn, workshop } from '../survival/machines/scene.ts'

const CELLS = positionsBetween(at(15, 100, 15), at(17, 102, 16))
const WAYS = ['down', 'north', 'south', 'west', 'east']
const BLOCKS = ['hopper', 'hopper', 'hopper', 'dropper', 'dispenser', 'chest', 'barrel', 'smoker', 'brewing_stand']
/** None of them cooks, burns, brews or hatches. */
const GOODS = ['diamond 64', 'diamond 5', 'ender_pearl 16', 'iron_boots', 'flint 30', 'red_shulker_box', 'gunpowder 9']
const KINDS = new Set(GOODS.map((text) => stack(text).item))

function totalsOf(who) {
  const totals = {}
  const add = (item, count) => KINDS.has(item) && (totals[item] = (totals[item] ?? 0) + count)
  const addStack = (each) => {
    if (each) add(each.item, each.count)
    for (const { item } of each?.components?.container ?? []) add(item.id, item.count)
  }
  for (const pos of positionsBetween(at(14, 100, 14), at(18, 103, 17))) {
    add(who.island.nameAt(pos), 1)
    who.island.dataAt(pos)?.items?.forEach(addStack)
  }
  for (const item of who.island.entities('item')) addStack(item.stack)
  const { inventory, loose } = who.player.inventory.save()
  for (const each of [...inventory, ...loose]) addStack(each)
  return totals
}

function recount({ game, player }) {
  const { values } = game.progression.of(POINTS)
  let sum = 0
  for (const [chunkX, chunkZ] of [-1, 0, 1, 2].flatMap((x) => [-1, 0, 1, 2].map((z) => [x, z]))) {
    const column = player.world.columnView(chunkX, chunkZ)
    for (let section = 0; column && section < 24; section++) {
      for (const id of column.blocks(section)?.filter(Boolean) ?? []) sum += values.get(stateById(id).name) ?? 0
    }
  }
  return sum
}

test.each([1, 2])('machines, clicks and power conserve every item, and points stay exact (seed %i)', async (seed) => {
  let { ola } = await workshop({ seed })
  const random = new Random(seed, 'machines')
  const pick = (choices) => choices[random.int(0, choices.length - 1)]
  const pointsOf = () => ola.game.parts.skyblock.points.current(ola.game.recordOf(ola)).points.blocks
  // A closed room, so that nothing is thrown into the void.
  ola.island.fill(at(13, 100, 13), at(19, 106, 18), 'glass')
  ola.island.fill(at(14, 100, 14), at(18, 105, 17), 'air')
  const anyMachine = () => {
    const block = pick(BLOCKS)
    return /hopper|dropper|dispenser/.test(block) ? `${block}[facing=${pick(WAYS)}]` : block
  }
  for (const pos of CELLS) ola.island.set(pos, anyMachine(), { items: [stack(pick(GOODS))] })
  const [totals, offset] = [totalsOf(ola), recount(ola) - pointsOf()]
  const moves = {
    open: () => (ola.standAt(at(16.5, 104, 15.5)), ola.useOn(pick(CELLS))),
    click: () => ola.click({ type: pick(['pick', 'shift']), button: pick(['left', 'right']), slot: random.int(0, 8) }),
    giveBack: () => ola.click({ type: 'shift', slot: ola.client.slots.length - random.int(1, 9) }),
    toss: () => ola.click({ type: 'throw', slot: random.int(0, 4), all: true }),
    remove: () => random.oneIn(3) && ola.island.set(pick(CELLS), 'air'),
    restock() {
      const [pos, goods] = [pick(CELLS), stack(pick(GOODS))]
      ola.island.set(pos, 'air')
      ola.island.set(pos, anyMachine(), { items: [goods] })
      totals[goods.item] = (totals[goods.item] ?? 0) + goods.count
    },
    power() {
      const pos = at(pick([14, 18]), random.int(100, 102), random.int(15, 16))
      ola.island.set(pos, ola.island.nameAt(pos) === 'air' ? 'redstone_block' : 'air')
    },
  }
  const stored = new Set()
  for (let step = 0; step < 250; step++) {
    const move = pick([...Object.keys(moves), 'power', 'power'])
    moves[move]()
    ola.game.tick(random.int(0, 6))
    if (step === 90) await unloadAndReturn(ola)
    if (step === 170) ola = await (await ola.game.restart()).join('Ola')
    expect(totalsOf(ola), `${move} in step ${step}`).toEqual(totals)
    if (step % 50 === 49) expect(recount(ola) - pointsOf()).toBe(offset)
    stored.add(JSON.stringify(CELLS.map((pos) => ola.island.dataAt(pos))))
  }
  expect(stored.size).toBeGreaterThan(100)
})

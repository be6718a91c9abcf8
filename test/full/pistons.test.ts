import { expect, test } from 'vitest'
import { POINTS } from '../../island/index.ts'
import { at, beside, carriedBy, DIRECTIONS, Random } from '../../world/index.ts'
import { positionsBetween } from '../support/test-world.ts'
import { unloadAndReturn, workshop } from '../survival/machines/scene.ts'

const CELLS = positionsBetween(at(16, 100, 16), at(20, 102, 20))
const ROOM = positionsBetween(at(14, 100, 14), at(22, 105, 22))
/** Each drops itself. */
const BLOCKS = `piston piston sticky_piston sticky_piston sticky_piston redstone_block observer
  slime_block honey_block diamond_block sand white_carpet pumpkin barrel red_shulker_box red_shulker_box`.split(/\s+/)
const KINDS = new Set([...BLOCKS, 'emerald'])

const standingIn = ({ player: { world } }) =>
  ROOM.map((pos) => carriedBy(world.blockEntityAt(pos)) ?? world.blockAt(pos))

function totalsOf(who) {
  const totals = {}
  const add = (item, count = 1) => KINDS.has(item) && (totals[item] = (totals[item] ?? 0) + count)
  const addStack = (each) => {
    if (each) add(each.item, each.count)
    for (const { item } of each?.components?.container ?? []) add(item.id, item.count)
  }
  for (const { name } of standingIn(who)) add(name)
  for (const pos of ROOM) who.island.dataAt(pos)?.items?.forEach(addStack)
  for (const item of who.island.entities('item')) addStack(item.stack)
  who.island.entities('falling_block').forEach(() => add('sand'))
  who.player.inventory.save().inventory.forEach(addStack)
  return totals
}

function pointsOutside(who) {
  const { game } = who
  const { values } = game.progression.of(POINTS)
  const valueOf = ({ name }) => values.get(name) ?? 0
  const inside = standingIn(who).reduce((sum, state) => sum + valueOf(state), 0)
  return game.parts.skyblock.points.current(game.recordOf(who)).points.blocks - inside
}

test.each([1, 2])('pistons among boxes, sand and a miner conserve items and points (seed %i)', async (seed) => {
  let { ola } = await workshop({ seed })
  const random = new Random(seed, 'pistons')
  const pick = (choices) => choices[random.int(0, choices.length - 1)]
  ola.island.fill(at(12, 98, 12), at(24, 107, 24), 'obsidian')
  ola.island.fill(ROOM[0], ROOM.at(-1), 'air')
  ola.hold('netherite_pickaxe', 1, { enchantments: { efficiency: 5 } })
  const [totals, outside] = [{}, pointsOutside(ola)]
  const gain = (item, count) => (totals[item] = (totals[item] ?? 0) + count)
  const add = () => {
    const [pos, block] = [pick(CELLS), pick(BLOCKS)]
    if (!ola.island.blockAt(pos).isAir) return
    const holds = /barrel|box/.test(block)
    const state = /piston|observer/.test(block) ? `${block}[facing=${pick(DIRECTIONS)}]` : block
    ola.island.set(pos, state, holds ? { items: [{ item: 'emerald', count: 7 }] } : undefined)
    gain(block, 1)
    if (holds) gain('emerald', 7)
  }
  const mine = () => {
    const pos = pick(CELLS)
    if (ola.island.blockAt(pos).isAir) return
    ola.standAt(at(pos.x + 0.5, 103, pos.z + 0.5))
    ola.dig(pos, 12)
  }
  const power = () => {
    const piston = pick(CELLS.filter((pos) => /^(sticky_)?piston$/.test(ola.island.nameAt(pos))))
    const pos = piston && beside(piston, pick(DIRECTIONS))
    const was = pos && ola.island.nameAt(pos)
    if (was !== 'air' && was !== 'redstone_block') return
    ola.island.set(pos, was === 'air' ? 'redstone_block' : 'air')
    gain('redstone_block', was === 'air' ? 1 : -1)
    if (totals.redstone_block === 0) delete totals.redstone_block
  }
  let moving = 0
  let breaks = 0
  for (let step = 0; step < 800; step++) {
    pick([add, add, mine, power, power, power])()
    ola.game.tick(random.int(0, 2))
    if (ola.player.world.countOf('moving_piston') > 0 && ++moving % 4 === 0 && breaks < 4) {
      if (breaks++ % 2) await unloadAndReturn(ola)
      else ola = await (await ola.game.restart()).join('Ola')
    }
    expect([totalsOf(ola), pointsOutside(ola)], `step ${step}`).toEqual([totals, outside])
  }
  expect(breaks).toBeGreaterThan(1)
})

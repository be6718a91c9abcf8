/**
 * How a newcomer carries out each task that the sidebar may show. `relies` is what the hint in the chat must have said
 * for a newcomer to know that; `play` gets the sidebar's figures.
 */
import { above, below, beside } from '../../../world/index.ts'
import { lay, place, pour, scoopLava, use } from '../../survival/first-hour/skills/building.ts'
import { collect, mine, mineAll, waitFor } from '../../survival/first-hour/skills/gathering.ts'
import { fellTree, gatherSeeds, isRipe, ripen, sow } from '../../survival/first-hour/skills/growing.ts'
import { craft, makeTool, stockPlanks } from '../../survival/first-hour/skills/making.ts'
import { takeOut } from '../../survival/first-hour/skills/pockets.ts'
import { walkTo } from '../../survival/first-hour/skills/walking.ts'
import { mineOnce, mineUntil, pitOf, sellCobblestone, stock } from './chores.ts'
import { latestHint, sidebarQuest, toldToType } from './screens.ts'

const MINION = /^Minion bruku/
const MINION_COBBLESTONE = 8
const TORCH_GAP = 10

/** Where to stand, so as not to be in a hole when it fills. */
const bankOf = (hole) => above(beside(hole, 'north'))

async function build(who, item, pos) {
  await mineAll(who, [pos])
  await place(who, item, pos)
}

async function chop(who, site) {
  await use(who, site.chest)
  await takeOut(who, /^(ice|lava_bucket|bone|torch|cooked_\w+)$/)
  await who.closeWindow()
  await fellTree(who, site.tree)
}

async function makePickaxe(who, { table }) {
  await stockPlanks(who, 4)
  await craft(who, 'crafting_table')
  await build(who, 'crafting_table', table)
  await makeTool(who, 'wooden_pickaxe', table)
}

async function melt(who, pos) {
  await walkTo(who, bankOf(pos))
  await place(who, 'ice', pos)
  await mine(who, pos)
}

async function makePool(who, { pool }) {
  await mine(who, ...pool)
  await collect(who)
  for (const end of [pool[0], pool.at(-1)]) await melt(who, end)
}

/** Without the deep hole the water reaches the lava, and the hint has to be read again. */
async function spoilAndMend(who, { trench: [, second, third, fourth] }) {
  const isWet = () => who.island.nameAt(fourth) === 'water'
  await walkTo(who, bankOf(fourth))
  await waitFor(who, 'flooded trench', 1, isWet)
  await pour(who, 'lava', fourth, 'obsidian')
  await who.read([latestHint(who)])
  await scoopLava(who, fourth)
  await walkTo(who, bankOf(third))
  await place(who, /^(dirt|sand)$/, third)
  await walkTo(who, bankOf(second))
  await mine(who, below(second))
  await waitFor(who, 'drained trench', 1, () => !isWet())
  await mine(who, third)
}

async function buildGenerator(who, site) {
  const [first, second, , fourth] = site.trench
  await mine(who, ...site.trench)
  if (!who.careless) await mine(who, below(second))
  await collect(who)
  await melt(who, first)
  if (who.careless) await spoilAndMend(who, site)
  await walkTo(who, bankOf(fourth))
  await pour(who, 'lava', fourth)
  await mineOnce(who, site)
}

async function plantSapling(who, site) {
  await build(who, /_sapling$/, site.sapling)
  await build(who, 'torch', site.torch)
}

async function fillStack(who, site, { text }) {
  const name = text.slice(0, text.indexOf('Wykop'))
  await mine(who, pitOf(site))
  await mineUntil(who, site, () => !sidebarQuest(who).text.startsWith(name))
}

async function sowField(who, site, { need }) {
  await gatherSeeds(who, site.meadow, need)
  await makeTool(who, 'stone_hoe', site.table)
  for (const pos of site.field) await sow(who, 'wheat_seeds', pos)
}

async function harvest(who, { field }) {
  for (const pos of field) await ripen(who, pos)
  await waitFor(who, 'ripe wheat', 60, () => field.every((pos) => isRipe(who, pos)))
  await mine(who, ...field)
  await collect(who)
}

async function hireMinion(who, site) {
  await stock(who, site, MINION_COBBLESTONE)
  await makeTool(who, 'wooden_pickaxe', site.table)
  await craft(who, MINION, { table: site.table })
  await mineAll(who, [site.minion])
  await use(who, below(site.minion), MINION, ['up'])
}

async function buildBridge(who, site, { need }) {
  const deck = site.deck ?? Array.from({ length: need }, (_, i) => beside(site.bridge, 'south', i + 1))
  await stock(who, site, deck.length)
  await lay(who, 'cobblestone', deck)
  for (const pos of deck.filter((_, i) => i % TORCH_GAP === 0).reverse()) await place(who, 'torch', above(pos))
}

export const STEPS = {
  wood: {
    task: /Zetnij \d+ kłody/,
    relies: [/ze skrzyni lód, lawę, kości, pochodnie i jedzenie/, /liście/],
    play: chop,
  },
  pickaxe: { task: /Wytwórz kilof/, relies: [/stół rzemieślniczy/, /książka/], play: makePickaxe },
  water: { task: /Zrób sadzawkę/, relies: [/rowek długi na 3/, /lód na obu końcach/], play: makePool },
  generator: {
    task: /Zbuduj generator/,
    relies: [
      /4 dołki/,
      /drugi pogłęb/,
      /Najpierw rozbij lód w pierwszym/,
      /lawę do czwartego/,
      /Zatkaj na chwilę trzeci/,
    ],
    play: buildGenerator,
  },
  sapling: { task: /Posadź sadzonkę/, relies: [/na ziemi lub trawie/, /pochodni/], play: plantSapling },
  stock: { task: /Wykop \d+ blok\S* z generatora/, relies: [/dołek obok/, /kamienny kilof/], play: fillStack },
  farm: { task: /Zasiej \d+ nasiona/, relies: [/mączkę kostną/, /motyk/], play: sowField },
  harvest: { task: /Zbierz \d+ dojrzałe/, relies: [/mączką kostną/], play: harvest },
  shop: { task: /Sprzedaj coś/, relies: [/bruk/], play: (who) => sellCobblestone(who, /^Sprzedaj 1 szt/) },
  minion: { task: /postaw miniona/, relies: [/drewniany kilof 8 blokami bruku/], play: hireMinion },
  bank: { task: /Wpłać \d+ monet/, relies: [], play: (who) => who.command(toldToType(who, /Wpisz (\/[^.]+)\./)) },
  bridge: { task: /Ułóż most/, relies: [/z bruku/, /pochodnię co 10/], play: buildBridge },
}

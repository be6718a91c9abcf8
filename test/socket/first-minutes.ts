/** A mineflayer bot that plays the first minutes on the classic island, with nothing but a player's means. */
import { once } from 'node:events'
import mineflayer from 'mineflayer'
import { Vec3 } from 'vec3'

const UP = new Vec3(0, 1, 0)
const TRUNK = new Vec3(0, 65, -1)
const TRUNK_HEIGHT = 6
export const CHEST = new Vec3(2, 65, 2)
export const TABLE = new Vec3(2, 65, -2)
/** A trench from west to east. The water falls into the drain, so it never reaches the lava's source. */
export const GENERATOR = {
  water: new Vec3(-2, 64, 0),
  drain: new Vec3(-1, 64, 0),
  cobblestone: new Vec3(0, 64, 0),
  lava: new Vec3(1, 64, 0),
  /** Where the miner stands, low enough to catch the drops. */
  pit: new Vec3(0, 64, 1),
}

/** Resolves once the bot stands in a world whose chunks have come. */
export async function connectBot({ host = '127.0.0.1', port, username }) {
  const bot = mineflayer.createBot({ host, port, username, version: '26.1', auth: 'offline' })
  await once(bot, 'spawn', { signal: AbortSignal.timeout(30_000) })
  await until(bot, () => bot.blockAt(bot.entity.position.offset(0, -1, 0)), 'the ground')
  return bot
}

/** Polls in real time, since the bot's physics stops while it has no chunk. */
export async function until(bot, done, what, seconds = 20) {
  for (const deadline = Date.now() + seconds * 1000; !done();) {
    if (Date.now() > deadline) throw new Error(`${bot.username} gave up waiting for ${what} at ${bot.entity.position}`)
    await new Promise((resolve) => setTimeout(resolve, 25))
  }
}

const itemsOf = (bot, name) => bot.inventory.items().filter((item) => item.name === name)
export const countOf = (bot, name) => itemsOf(bot, name).reduce((sum, item) => sum + item.count, 0)
const waitForBlock = (bot, pos, name) => until(bot, () => bot.blockAt(pos)?.name === name, `${name} at ${pos}`)
const hold = (bot, name) => bot.equip(itemsOf(bot, name)[0], 'hand')

/** Walks straight to above a point, jumping at whatever is in the way, and slows down for the last step. */
async function walk(bot, x, z) {
  const distance = () => Math.hypot(x - bot.entity.position.x, z - bot.entity.position.z)
  for (let ticks = 0; distance() > 0.15; ticks++) {
    if (ticks > 200) throw new Error(`${bot.username} is stuck at ${bot.entity.position} on the way to ${x}, ${z}`)
    await bot.lookAt(new Vec3(x, bot.entity.position.y + 1.62, z), true)
    bot.setControlState('forward', distance() > 0.6 || ticks % 3 === 0)
    bot.setControlState('jump', bot.entity.isCollidedHorizontally)
    await bot.waitForTicks(1)
  }
  bot.clearControlStates()
  await bot.waitForTicks(3)
  await until(bot, () => bot.entity.onGround, 'a landing')
}

const dig = (bot, pos) => bot.dig(bot.blockAt(pos), true)

async function craft(bot, name, times, table) {
  const [recipe] = bot.recipesFor(bot.registry.itemsByName[name].id, null, 1, table)
  if (!recipe) throw new Error(`${bot.username} lacks the ingredients of ${name}`)
  await bot.craft(recipe, times, table)
}

export async function createIsland(bot) {
  const ready = bot.awaitMessage(/island is ready/)
  bot.chat('/island create')
  await ready
  bot.chat('/island home')
  await waitForBlock(bot, CHEST, 'chest')
  await bot.waitForTicks(5)
}

export async function takeSupplies(bot) {
  const chest = await bot.openContainer(bot.blockAt(CHEST))
  for (const name of ['ice', 'lava_bucket']) await chest.withdraw(bot.registry.itemsByName[name].id, null, 1)
  chest.close()
}

/** The upper logs are cut from below, so that they fall at the bot's feet. */
export async function fellTree(bot) {
  await walk(bot, 0.5, 0.5)
  for (let height = 0; height < TRUNK_HEIGHT; height++) {
    if (height === 2) await walk(bot, TRUNK.x + 0.5, TRUNK.z + 0.5)
    await dig(bot, TRUNK.offset(0, height, 0))
  }
  await bot.waitForTicks(25)
}

export async function craftPickaxe(bot) {
  await craft(bot, 'oak_planks', 3)
  await craft(bot, 'crafting_table', 1)
  await craft(bot, 'stick', 1)
  await hold(bot, 'crafting_table')
  await bot.placeBlock(bot.blockAt(TABLE.minus(UP)), UP)
  await craft(bot, 'wooden_pickaxe', 1, bot.blockAt(TABLE))
}

export async function buildGenerator(bot) {
  const { water, drain, cobblestone, lava, pit } = GENERATOR
  await walk(bot, -0.5, -0.5)
  await dig(bot, water)
  await hold(bot, 'ice')
  await bot.placeBlock(bot.blockAt(water.minus(UP)), UP)
  for (const pos of [drain, drain.minus(UP), water]) await dig(bot, pos)
  await waitForBlock(bot, drain.minus(UP), 'water')

  await walk(bot, 1.5, -0.5)
  await walk(bot, 1.5, 1.3)
  for (const pos of [pit, cobblestone, lava]) await dig(bot, pos)
  await hold(bot, 'lava_bucket')
  await bot.lookAt(lava.offset(0.5, 0, 0.3), true)
  await bot.waitForTicks(2)
  bot.activateItem()
  await waitForBlock(bot, lava, 'lava')
}

/** Mines until it has `wanted`, since the lava takes some drops. Returns how many blocks that took. */
export async function mineCobblestone(bot, wanted) {
  const { cobblestone, pit } = GENERATOR
  await walk(bot, pit.x + 0.5, pit.z + 0.5)
  await hold(bot, 'wooden_pickaxe')
  let mined = 0
  for (; ; mined++) {
    await waitForBlock(bot, cobblestone, 'cobblestone')
    if (countOf(bot, 'cobblestone') >= wanted) break
    await dig(bot, cobblestone)
    await bot.waitForTicks(15)
  }
  await walk(bot, 0.5, 2.5)
  return mined
}

/** Sprints and jumps along the southern side, then leans over the edge, sneaking. */
export async function romp(bot) {
  await walk(bot, 1.2, 3.3)
  await bot.lookAt(new Vec3(-10, 66.62, 3.3), true)
  for (const key of ['forward', 'sprint', 'jump']) bot.setControlState(key, true)
  await bot.waitForTicks(5)
  bot.clearControlStates()
  await until(bot, () => bot.entity.onGround, 'a landing')
  await walk(bot, 0.5, 3.3)
  await bot.lookAt(new Vec3(0.5, 66.62, 10), true)
  for (const key of ['sneak', 'forward']) bot.setControlState(key, true)
  await bot.waitForTicks(25)
  bot.setControlState('forward', false)
  await walk(bot, 0.5, 2.5)
}

/** Ola on an island with every station in reach, in a server folder that outlasts a restart. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pino } from 'pino'
import { onTestFinished } from 'vitest'
import { Packs } from '../../server/packs/index.ts'
import { openSqliteInProcess } from '../../storage/index.ts'
import { SLOT_COUNT } from '../../survival/inventory/inventory.ts'
import { at } from '../../world/index.ts'
import { socketGame } from '../support/socket-game.ts'

export const STATIONS = {
  crafting_table: at(1, 65, 0),
  furnace: at(-1, 65, 0),
  blast_furnace: at(-2, 65, 0),
  smoker: at(-2, 65, 2),
  campfire: at(-1, 65, 3),
  stonecutter: at(2, 65, 0),
  smithing_table: at(2, 65, 1),
}

/** With `files`, by path in the server's folder, the game loads its packs as the real server does. */
export async function workshop({ files } = {}) {
  const shop = new Workshop()
  onTestFinished(() => rmSync(shop.dir, { recursive: true }))
  if (files) await shop.loadPacks(files)
  await shop.start()
  shop.c = await shop.server.owner('Ola')
  for (const [block, pos] of Object.entries(STATIONS)) shop.server.worldOf(shop.c).set(pos, block)
  await shop.server.sync()
  return shop
}

class Workshop {
  dir = mkdtempSync(join(tmpdir(), 'wyspa-'))
  /** What loading packs has logged, as `{ level, msg }`. */
  packLog = []
  #runs = 0

  write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.dir, path)), { recursive: true })
      const verbatim = typeof content === 'string' || Buffer.isBuffer(content)
      writeFileSync(join(this.dir, path), verbatim ? content : JSON.stringify(content))
    }
  }

  async loadPacks(files) {
    this.write(files)
    const log = pino({ base: null, timestamp: false }, { write: (line) => this.packLog.push(JSON.parse(line)) })
    this.packs = await Packs.open({ dir: this.dir, log })
  }

  async start() {
    this.server = await socketGame({
      ...{ run: this.#runs++, now: this.server?.game.now, settings: { world: { randomTickSpeed: 0 } } },
      storage: await openSqliteInProcess(join(this.dir, 'test.db')),
      surroundings: this.packs && { packs: this.packs },
    })
  }

  /** This and `restart` replace `c`, and return the new client. */
  async relog() {
    await this.c.close()
    await this.server.game.settle()
    return (this.c = await this.server.join('Ola'))
  }

  async restart() {
    await this.server.close()
    await this.start()
    return (this.c = await this.server.join('Ola'))
  }

  /** Takes the words of `/give`. */
  async give(...items) {
    for (const item of items) {
      const logged = await this.server.console(`give Ola ${item}`)
      if (!logged.some((line) => line.startsWith('Gave'))) throw new Error(logged.join('\n'))
    }
  }

  async emptyPockets() {
    const { inventory } = this.server.playerOf(this.c)
    for (let slot = 0; slot < SLOT_COUNT; slot++) inventory.set(slot, null)
    await this.c.sync()
  }

  /** Closes what is open. The inventory needs no opening. */
  async open(station) {
    await this.c.closeWindow()
    if (station !== 'inventory') await this.c.useOn(STATIONS[station])
  }

  /** The slot of the open window in which Ola carries that item. */
  slotOf(name) {
    const { slots, playerStart } = this.c.activeWindow
    const slot = slots.findIndex((stack, index) => index >= playerStart && stack?.name === name)
    if (slot < 0) throw new Error(`Ola has no ${name}`)
    return slot
  }

  /** Swaps a carried item into the hand. */
  async hold(name) {
    await this.c.closeWindow()
    await this.c.click(this.slotOf(name), { mode: 'swap', button: this.c.selectedSlot })
  }

  /** Clicks one item into a slot. A bare name is taken from the inventory if it is there; anything else is given. */
  async put(slot, item) {
    const { c } = this
    const before = c.activeWindow.slots
    const owned = c.inventory.slice(9).some((stack) => stack?.name === item)
    if (!owned) await this.give(item)
    const grown = (stack, index) => (stack?.count ?? 0) > (before[index]?.count ?? 0)
    const from = owned ? this.slotOf(item) : c.activeWindow.slots.findLastIndex(grown)
    await c.click(from)
    await c.click(slot, { button: 1 })
    if (c.cursor) await c.click(from)
  }

  /** Fills the open window's inputs in order, skipping each null. */
  async lay(items) {
    const first = ['inventory', 'crafting'].includes(this.c.activeWindow.type) ? 1 : 0
    for (const [index, item] of items.entries()) if (item) await this.put(first + index, item)
  }

  /** Crafts once at the table, and returns the result as it was on the cursor. */
  async craft(...items) {
    await this.open('crafting_table')
    await this.lay(items)
    return this.take(0)
  }

  async take(slot) {
    await this.c.click(slot)
    const taken = this.c.cursor
    await this.c.closeWindow()
    return taken
  }
}

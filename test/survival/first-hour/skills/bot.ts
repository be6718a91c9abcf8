/** What the skills play through: a bot sees what a client is shown, and each of its actions takes a tick or more. */
import { setImmediate as turn } from 'node:timers/promises'
import { plainText } from '../../../support/recording-client.ts'
import { plus } from './aiming.ts'

/** The game's clock stands still when a checkpoint waits much longer than this for the database. */
const TICKS_BETWEEN_SAVES = 100

/** A stack as a bot sees it. Only custom items and icons have a `name`. */
function seen(stack) {
  if (!stack) return null
  const { custom_name: given, item_name: name = given, lore = [] } = stack.components ?? {}
  return { item: stack.item, count: stack.count, name: name && plainText(name), lore: lore.map(plainText) }
}

/** Plays in-process, through a TestPlayer's intents. It never pauses. */
export class LocalBot {
  sprints = true
  #player
  #savedAt = 0

  constructor(testPlayer) {
    this.#player = testPlayer
    this.client = testPlayer.client
  }

  get island() {
    return this.#player.island
  }

  /** Game time on this island. */
  get ticks() {
    return this.island.world.age
  }

  get position() {
    return this.#player.position
  }

  get eyes() {
    return this.#player.player.body.eyes
  }

  get sneaking() {
    return this.#player.player.body.sneaking
  }

  get food() {
    return this.client.status.food
  }

  get death() {
    return this.client.death
  }

  get heldSlot() {
    return this.client.status.heldSlot
  }

  /** Of the open window, or else of the inventory. */
  get slots() {
    return this.client.slots.map(seen)
  }

  /** The recipe book, as `{ id, result }`. */
  get recipes() {
    return [...this.client.book.values()].map(({ listing: { index, display } }) => ({
      id: index,
      result: seen(display.result.stack ?? display.result),
    }))
  }

  async wait(ticks) {
    for (let left = ticks; left > 0; left--) {
      this.#player.game.tick()
      if (Math.abs(this.ticks - this.#savedAt) < TICKS_BETWEEN_SAVES) continue
      this.#savedAt = this.ticks
      await turn()
    }
  }

  /** Takes in those lines of chat. */
  async read() {}

  async command(line) {
    await this.#player.command(line.slice(1))
  }

  async move(position, onGround) {
    this.#player.move(position, onGround)
  }

  async sneak(on) {
    this.#player.sneak(on)
  }

  async sprint(sprinting) {
    this.#player.send({ kind: 'sprint', sprinting })
  }

  async lookAt(point) {
    this.#player.lookAt(point)
  }

  /** This and the next two take an aim, `{ pos, face, cursor }`. */
  async dig({ pos }) {
    if (this.#player.dig(pos) === undefined) throw new Error(`${this.island.nameAt(pos)} does not break`)
  }

  async useOn({ pos, face, cursor }) {
    this.#player.useOn(pos, face, { cursor })
  }

  async useBucket({ pos, cursor }) {
    this.#player.useItem(plus(pos, cursor))
  }

  async useItem() {
    this.#player.useItem()
  }

  async holdUse(ticks) {
    this.#player.useItemFor(ticks)
  }

  async attack(entity) {
    this.#player.attack(entity)
  }

  async useEntity(entity) {
    this.#player.useEntity(entity)
  }

  async selectSlot(slot) {
    this.#player.act({ kind: 'selectSlot', slot })
  }

  /** `how` is 'left', 'right', 'shift', or 'swap' with the held slot. */
  async click(slot, how = 'left') {
    const others = { shift: { type: 'shift', slot }, swap: { type: 'swap', slot, with: this.heldSlot } }
    this.#player.click(others[how] ?? { type: 'pick', slot, button: how })
  }

  async placeRecipe(listing) {
    this.#player.act({ kind: 'placeRecipe', listing, all: false })
  }

  async closeWindow() {
    this.#player.closeWindow()
  }

  async leaveSignBlank(pos) {
    this.#player.act({ kind: 'editSign', pos, front: true, lines: ['', '', '', ''] })
  }
}

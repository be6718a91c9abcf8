/** A LocalBot's senses and actions, from a strict client alone. Of the server it asks only that time passes. */
import { stateById } from '../../../data/index.ts'
import { tooltipOf } from '../../strict/items.ts'

const CLICKS = { left: {}, right: { button: 1 }, shift: { mode: 'shift' } }

function seen(stack) {
  if (!stack) return null
  const { name, ...shown } = tooltipOf(stack)
  return { ...shown, name: (stack.components.custom_name ?? stack.components.item_name) && name }
}

export class SocketBot {
  sprints = true
  /** Those waited out, which is all that a deadline needs. */
  ticks = 0
  #pump

  /** `pump(ticks)` lets that many pass, and the client read what came of them. */
  constructor(client, pump) {
    this.client = client
    this.#pump = pump
    this.island = {
      blockAt: (pos) => stateById(client.blockAt(pos).stateId),
      nameAt: (pos) => client.blockAt(pos).name,
      entities: (type) => client.entitiesOf(type),
    }
  }

  get position() {
    return this.client.position
  }

  get eyes() {
    return this.client.eyes
  }

  get sneaking() {
    return this.client.sneaking
  }

  get food() {
    return this.client.food
  }

  get death() {
    return this.client.deathMessage
  }

  get heldSlot() {
    return this.client.selectedSlot
  }

  get slots() {
    return this.client.activeWindow.slots.map(seen)
  }

  get recipes() {
    return [...this.client.book.values()].map(({ id, result }) => ({ id, result: seen(result) }))
  }

  async wait(ticks) {
    this.ticks += ticks
    if (ticks > 0) await this.#pump(ticks)
  }

  async read() {}

  async command(line) {
    await this.client.command(line)
    await this.client.waitForChunks()
  }

  move(position, onGround) {
    return this.client.moveTo(position, { onGround })
  }

  sneak(on) {
    return this.client.sneak(on)
  }

  sprint(on) {
    return this.client.sprint(on)
  }

  lookAt(point) {
    return this.client.lookAt(point)
  }

  dig({ pos, face }) {
    return this.client.dig(pos, { face })
  }

  useOn({ pos, face, cursor }) {
    return this.client.useOn(pos, { face, cursor })
  }

  useBucket(aim) {
    return this.useOn(aim)
  }

  useItem() {
    return this.client.useItem()
  }

  holdUse(ticks) {
    return this.client.holdUse(ticks + 2)
  }

  useEntity(entity) {
    return this.client.useEntity(entity)
  }

  selectSlot(slot) {
    return this.client.selectSlot(slot)
  }

  click(slot, how = 'left') {
    return this.client.click(slot, CLICKS[how] ?? { mode: 'swap', button: this.heldSlot })
  }

  placeRecipe(id) {
    return this.client.placeRecipe(id)
  }

  closeWindow() {
    return this.client.closeWindow()
  }
}

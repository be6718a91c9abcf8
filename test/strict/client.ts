import { HOTBAR } from './facts/menus.ts'
import { withCount } from './items.ts'
import { JoiningClient } from './joining.ts'
import { mapWall } from './map-wall.ts'
import { sendClick } from './play/clicks.ts'
import { digTicks } from './play/digging.ts'
import { aim, blockPosition, faceCentre, faceId, plus, point } from './play/geometry.ts'
import { sendRightClick } from './play/right-click.ts'

const KEYS = ['forward', 'backward', 'left', 'right', 'jump', 'shift', 'sprint']
const DIG = { start: 0, cancel: 1, finish: 2, dropStack: 3, dropOne: 4, release: 5, swapHands: 6 }
const NOWHERE = { x: 0, y: 0, z: 0 }
/** Where an entity is hit, from its position. */
const HIT = { x: 0, y: 0.5, z: 0 }
/** Blocks a tick. */
const WALKING_SPEED = 0.2158

/** Stands in for the game. Each action sends the game's packets and returns `sync()`, so it takes a server tick. */
export class StrictClient extends JoiningClient {
  onGround = true
  /** A client's new player starts with no key down. */
  #keysByPlayer = new WeakMap()
  #sequences = new WeakMap()
  #completions = 0

  get #keys() {
    if (!this.#keysByPlayer.has(this.self)) this.#keysByPlayer.set(this.self, {})
    return this.#keysByPlayer.get(this.self)
  }

  get sneaking() {
    return Boolean(this.#keys.shift)
  }

  get eyes() {
    return plus(this.position, { x: 0, y: this.sneaking && !this.abilities.flying ? 1.27 : 1.62, z: 0 })
  }

  /** See `mapWall`. */
  get screen() {
    return mapWall(this)
  }

  /** As in the game, sequence numbers start again from 1 in each new world. */
  nextSequence() {
    this.#sequences.set(this.level, (this.#sequences.get(this.level) ?? 0) + 1)
    return this.#sequences.get(this.level)
  }

  #act(name, params) {
    this.send(name, params)
    return this.sync()
  }

  chat(message) {
    this.chatSession.chat(message)
    return this.sync()
  }

  /** The slash is optional. Resolves to the chat lines that came in the same tick. */
  async command(text, { signed } = {}) {
    const before = this.messages.length
    this.chatSession.command(text.replace(/^\//, ''), signed)
    await this.sync()
    return this.messages.slice(before)
  }

  acknowledgeMessages(count = 0) {
    return this.#act('message_acknowledgement', { count })
  }

  /** Asks the server to complete `text`, slash included. Resolves to `{ start, length, matches }`. */
  complete(text) {
    const transactionId = ++this.#completions
    this.send('tab_complete', { transactionId, text })
    return this.until(() => this.completions.get(transactionId).answer, { what: `completions of "${text}"` })
  }

  #turn({ yaw, pitch }) {
    if (yaw !== this.yaw || pitch !== this.pitch) this.send('look', { yaw, pitch, flags: { onGround: this.onGround } })
  }

  #press(keys) {
    if (Object.entries(keys).every(([key, down]) => Boolean(this.#keys[key]) === down)) return
    this.send('player_input', { inputs: Object.assign(this.#keys, keys) })
  }

  /** Holds exactly these of `KEYS`. A passenger also reports where they look, and never where they are. */
  keys(...held) {
    this.#press(Object.fromEntries(KEYS.map((key) => [key, held.includes(key)])))
    if (this.vehicle) this.send('look', { yaw: this.yaw, pitch: this.pitch, flags: { onGround: false } })
    return this.sync()
  }

  look(yaw, pitch) {
    this.#turn({ yaw, pitch })
    return this.sync()
  }

  lookAt(target) {
    this.#turn(aim(this.eyes, point(target)))
    return this.sync()
  }

  /** One move packet, however far. */
  moveTo(target, { onGround = true } = {}) {
    if (this.vehicle) throw new Error('A passenger sends no position')
    this.onGround = onGround
    return this.#act('position', { ...point(target), flags: { onGround } })
  }

  /** One tick of rowing the boat to `target`, with no physics. */
  rowTo(target, { yaw = this.vehicle.yaw, paddles = true } = {}) {
    Object.assign(this.vehicle, { position: point(target), yaw })
    this.send('steer_boat', { leftPaddle: paddles, rightPaddle: paddles })
    this.send('look', { yaw: this.yaw, pitch: this.pitch, flags: { onGround: false } })
    return this.#act('vehicle_move', { ...point(target), yaw, pitch: 0, onGround: false })
  }

  /** Walks a straight line with no physics. Resolves to false if the server teleports the player on the way. */
  async walkTo(target, { speed = WALKING_SPEED, onGround = true } = {}) {
    const [from, to, teleports] = [this.position, point(target), this.teleports]
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) / speed)
    this.#turn({ yaw: aim(from, to).yaw, pitch: this.pitch })
    this.#press({ forward: true })
    for (let left = steps - 1; left >= 0 && this.teleports === teleports; left--) {
      const along = (axis) => to[axis] + ((from[axis] - to[axis]) * left) / steps
      await this.moveTo(['x', 'y', 'z'].map(along), { onGround })
    }
    this.#press({ forward: false })
    return this.teleports === teleports
  }

  sneak(shift = true) {
    this.#press({ shift })
    return this.sync()
  }

  sprint(sprint = true) {
    this.#press({ sprint })
    const actionId = sprint ? 'start_sprinting' : 'stop_sprinting'
    return this.#act('entity_action', { entityId: this.entityId, actionId, jumpBoost: 0 })
  }

  #aimAt(position, face, cursor) {
    const [location, direction] = [blockPosition(position), faceId(face)]
    const hit = { location, direction, cursor: cursor ? point(cursor) : faceCentre(direction) }
    this.#turn(aim(this.eyes, plus(location, hit.cursor)))
    return hit
  }

  #dig(status, position, face) {
    const { location, direction } = this.#aimAt(position, face)
    const sequence = status === DIG.cancel ? 0 : this.nextSequence()
    this.send('block_dig', { status, location, face: direction, sequence })
    return status === DIG.cancel ? this.sync() : this.swing()
  }

  swing() {
    return this.#act('arm_animation', { hand: 'main_hand' })
  }

  startDig(position, { face = 'up' } = {}) {
    return this.#dig(DIG.start, position, face)
  }

  cancelDig(position) {
    return this.#dig(DIG.cancel, position, 'down')
  }

  finishDig(position, { face = 'up' } = {}) {
    return this.#dig(DIG.finish, position, face)
  }

  /** Digs for as long as the game would with the held item, or for `ticks`. */
  async dig(position, { face, ticks = digTicks(this, position) } = {}) {
    if (ticks === Infinity) throw new Error(`${this.blockAt(position).name} cannot be dug`)
    await this.startDig(position, { face })
    if (ticks === 0) return
    for (let tick = 1; tick < ticks; tick++) await this.swing()
    await this.finishDig(position, { face })
  }

  /** Turns to a face of a block and right-clicks it. `cursor` is the point hit, from the block's corner. */
  useOn(position, { face = 'up', cursor, hand } = {}) {
    sendRightClick(this, this.#aimAt(position, face, cursor), hand && [hand])
    return this.sync()
  }

  useItem({ hand } = {}) {
    sendRightClick(this, undefined, hand && [hand])
    return this.sync()
  }

  /** Lets go of the use button. */
  releaseUse() {
    return this.#act('block_dig', { status: DIG.release, location: NOWHERE, face: 0, sequence: 0 })
  }

  /** Presses the use button once, holds it for `ticks`, and lets go. */
  async holdUse(ticks, { hand = 'main_hand' } = {}) {
    await this.useItem({ hand })
    await this.ticks(ticks - 1)
    await this.releaseUse()
  }

  /** Takes an entity or its id. Turns to the point `at`, counted from its position, if the client has it. */
  #aimAtEntity(target, at) {
    const id = target.id ?? target
    if (this.entities.has(id)) this.#turn(aim(this.eyes, plus(this.entities.get(id).position, at)))
    return id
  }

  attack(target) {
    this.send('attack', { entityId: this.#aimAtEntity(target, HIT) })
    return this.swing()
  }

  /** A right click with one hand. */
  useEntity(entity, { hand = 'main_hand', at = HIT } = {}) {
    const location = point(at)
    return this.#act('use_entity', {
      target: this.#aimAtEntity(entity, location),
      hand,
      location,
      sneaking: this.sneaking,
    })
  }

  leaveBed() {
    return this.#act('entity_action', { entityId: this.entityId, actionId: 'stop_sleeping', jumpBoost: 0 })
  }

  selectSlot(slotId) {
    return this.#act('held_item_slot', { slotId })
  }

  /** Like the game, takes the items from the hand at once. */
  drop({ stack = false } = {}) {
    const item = this.heldItem
    this.inventory[HOTBAR + this.selectedSlot] = item && withCount(item, stack ? 0 : item.count - 1)
    return this.#act('block_dig', {
      status: stack ? DIG.dropStack : DIG.dropOne,
      location: NOWHERE,
      face: 0,
      sequence: 0,
    })
  }

  swapHands() {
    return this.#act('block_dig', { status: DIG.swapHands, location: NOWHERE, face: 0, sequence: 0 })
  }

  click(slot, options) {
    sendClick(this, slot, options)
    return this.sync()
  }

  closeWindow() {
    return this.#act('close_window', { windowId: this.activeWindow.id })
  }

  /** Fills the open sign editor, or with `position` claims to have edited that sign. */
  editSign(lines, { position = this.signEditor?.position, front = this.signEditor?.front ?? true } = {}) {
    if (!position) throw new Error('No sign editor is open')
    const [text1 = '', text2 = '', text3 = '', text4 = ''] = lines
    return this.#act('update_sign', {
      location: blockPosition(position),
      isFrontText: front,
      text1,
      text2,
      text3,
      text4,
    })
  }

  /** A button of the open window. A stonecutter's are numbered among the entries of `stonecutter` that take its input. */
  clickButton(button, { windowId = this.activeWindow.id } = {}) {
    return this.#act('enchant_item', { windowId, enchantment: button })
  }

  /** A click on one of `window.offers`. */
  selectTrade(slot) {
    return this.#act('select_trade', { slot })
  }

  /** The entries of `book` that make that item. */
  recipesFor(item) {
    return [...this.book.values()].filter(({ result }) => result?.name === item)
  }

  /** Takes an entry, an id, or an item's name for the first entry that makes it in the open window. */
  #recipeId(recipe) {
    if (typeof recipe !== 'string') return recipe.id ?? recipe
    const tab = this.window?.type ?? 'crafting'
    const entry = this.recipesFor(recipe).find(({ category }) => category.startsWith(tab))
    if (!entry) throw new Error(`The ${tab} book has no recipe for ${recipe}`)
    return entry.id
  }

  /** A click in the recipe book; `all` is a shift-click. */
  placeRecipe(recipe, { all = false, windowId = this.activeWindow.id } = {}) {
    return this.#act('craft_recipe_request', { windowId, recipeId: this.#recipeId(recipe), makeAll: all })
  }

  seeRecipe(recipe) {
    return this.#act('displayed_recipe', { recipeId: this.#recipeId(recipe) })
  }

  setBookSettings(book, { open = false, filtering = false }) {
    const bookId = ['crafting', 'furnace', 'blast_furnace', 'smoker'].indexOf(book)
    return this.#act('recipe_book', { bookId, bookOpen: open, filterActive: filtering })
  }

  /** A title signs the book. `slot` is a hotbar slot, or 40 for the off hand. */
  editBook(pages, { title, slot = this.selectedSlot } = {}) {
    return this.#act('edit_book', { hand: slot, pages, title })
  }

  /** The button of the death screen. Waits out the loading screen that follows. */
  async respawn() {
    await this.#act('client_command', { actionId: 'perform_respawn' })
    await this.ready()
  }
}

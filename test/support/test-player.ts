import { customItemId } from '../../recipes/index.ts'
import { at, NORMALS } from '../../world/index.ts'
import { plainText } from './recording-client.ts'
import { TestWorld } from './test-world.ts'

const NO_KEYS = { forward: false, backward: false, left: false, right: false, jump: false, sneak: false, sprint: false }

/** Plays through intents, as a client would. `hold`, `give` and `standAt` only set the scene. */
export class TestPlayer {
  constructor(game, client) {
    this.game = game
    this.client = client
  }

  /** The game's own Player, while they are online. */
  get player() {
    const player = this.game.parts.roster.byId(this.client.profile.id)
    return player?.client === this.client ? player : undefined
  }

  /** The world that they are in. */
  get island() {
    return new TestWorld(this.game, this.player.world)
  }

  get messages() {
    return this.client.messages
  }

  /** The lines in red: refusals and failures. */
  get warnings() {
    return this.client.texts.filter(({ color }) => color === 'red').map(plainText)
  }

  get position() {
    return { ...this.player.body.position }
  }

  get held() {
    return this.player.inventory.held()
  }

  /** All that they have of an item, the cursor and grids included. */
  count(item) {
    const { inventory, loose } = this.player.inventory.save()
    return [...inventory, ...loose].reduce(
      (sum, stack) =>
        sum + (stack && (item.includes(':') ? customItemId(stack) : stack.item) === item ? stack.count : 0),
      0,
    )
  }

  hold(item, count = 1, components = undefined) {
    this.player.inventory.setHeld('mainhand', item && { item, count, ...(components && { components }) })
  }

  /** A plain item, or a custom one by its id. */
  give(item, count = 1) {
    this.player.inventory.add(this.game.parts.skyblock.items.stack(item, count))
  }

  standAt(position, look = {}) {
    this.player.teleport({ ...this.player.body.pose, ...position, ...look })
    this.player.body.onGround = true
  }

  send(...intents) {
    this.client.intents.push(...intents)
  }

  act(...intents) {
    this.send(...intents)
    this.game.tick()
  }

  /** Returns the replies. */
  async command(line) {
    const from = this.messages.length
    this.send({ kind: 'command', line })
    await this.game.settle()
    return this.messages.slice(from)
  }

  /** `line` has its slash. */
  complete(line) {
    this.act({ kind: 'complete', requestId: 1, line })
    return this.client.suggestions
  }

  async quit() {
    this.client.connected = false
    await this.game.settle()
  }

  move(position, onGround = true) {
    this.act({ kind: 'move', position, onGround })
  }

  look(yaw, pitch) {
    this.act({ kind: 'move', look: { yaw, pitch }, onGround: true })
  }

  lookAt({ x, y, z }) {
    const { eyes } = this.player.body
    const [dx, dy, dz] = [x - eyes.x, y - eyes.y, z - eyes.z]
    this.look((Math.atan2(-dx, dz) * 180) / Math.PI, (Math.atan2(-dy, Math.hypot(dx, dz)) * 180) / Math.PI)
  }

  sneak(sneak = true) {
    this.act({ kind: 'keys', keys: { ...NO_KEYS, sneak } })
  }

  /**
   * Starts and finishes at once, so the server's own count decides when the block goes. Returns the ticks that took,
   * or undefined if it still stands after `limit`.
   */
  dig(pos, limit = 400) {
    const { world } = this.player
    const block = world.blockAt(pos).type
    this.player.body.onGround = true
    this.act({ kind: 'dig', stage: 'start', pos })
    if (world.blockAt(pos).type !== block) return 0
    this.send({ kind: 'dig', stage: 'finish', pos })
    for (let ticks = 1; ticks <= limit; ticks++) {
      this.game.tick()
      if (world.blockAt(pos).type !== block) return ticks
    }
    return undefined
  }

  /** A right click on the middle of a face, or at `cursor`. */
  useOn(pos, face = 'up', { hand = 'mainhand', cursor } = {}) {
    const { x, y, z } = NORMALS[face]
    this.act({ kind: 'useOn', hand, pos, face, cursor: cursor ?? at(0.5 + x / 2, 0.5 + y / 2, 0.5 + z / 2) })
  }

  /** A right click with the held item, towards `target` if given. */
  useItem(target, hand = 'mainhand') {
    if (target) this.lookAt(target)
    const { yaw, pitch } = this.player.body
    this.player.rightClicks.interrupt()
    this.act({ kind: 'useItem', hand, yaw, pitch })
  }

  /** Holds the use button for that many ticks, as for eating or drawing a bow. */
  useItemFor(ticks, target, hand) {
    this.useItem(target, hand)
    this.game.tick(ticks)
    this.act({ kind: 'releaseItem' })
  }

  attack(entity) {
    this.act({ kind: 'attack', entityId: entity.id }, { kind: 'swing', hand: 'mainhand' })
  }

  useEntity(entity, { hand = 'mainhand', point = at(0, entity.height / 2, 0) } = {}) {
    this.player.rightClicks.interrupt()
    this.act({ kind: 'useEntity', entityId: entity.id, hand, at: point })
  }

  /** A slot number for a plain left click, or any `Click`. */
  click(click) {
    this.act({
      kind: 'click',
      click: typeof click === 'number' ? { type: 'pick', slot: click, button: 'left' } : click,
    })
  }

  /** The open menu's icons, as `{ slot, item, name, lore }`, with the lore's lines joined by spaces. */
  get icons() {
    return this.client.slots.slice(0, -36).flatMap((stack, slot) => {
      if (!stack) return []
      const { custom_name: name = stack.item, lore = [] } = stack.components ?? {}
      return { slot, item: stack.item, name: plainText(name), lore: lore.map(plainText).join(' ') }
    })
  }

  /** Clicks the icon whose name matches, waits for what it starts, and returns the replies. */
  async press(name, button = 'left') {
    const icon = this.icons.find((each) => each.name.match(name))
    if (!icon) throw new Error(`No icon ${name} among: ${this.icons.map((each) => each.name).join(', ')}`)
    const from = this.messages.length
    this.send({ kind: 'click', click: { type: 'pick', slot: icon.slot, button } })
    await this.game.settle()
    return this.messages.slice(from)
  }

  /** Returns what they were shown meanwhile. */
  async chat(message) {
    const from = this.messages.length
    this.send({ kind: 'chat', message })
    await this.game.settle()
    return this.messages.slice(from)
  }

  /** A button of the open window: an enchanting table's offer, a loom's pattern. */
  pressButton(button) {
    this.act({ kind: 'windowButton', button })
  }

  rename(name) {
    this.act({ kind: 'renameItem', name })
  }

  selectTrade(index) {
    this.act({ kind: 'selectTrade', index })
  }

  setBeacon(primary, secondary = null) {
    this.act({ kind: 'setBeacon', primary, secondary })
  }

  /** Moves the boat that they steer. */
  steer(position, yaw = 0) {
    this.act({ kind: 'moveVehicle', pose: { ...position, yaw, pitch: 0 }, onGround: false })
  }

  paddle(left, right = left) {
    this.act({ kind: 'paddle', left, right })
  }

  closeWindow() {
    this.client.window = undefined
    this.act({ kind: 'closeWindow' })
  }
}

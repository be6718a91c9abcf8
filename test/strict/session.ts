import { stateFacts } from './facts/blocks.ts'
import { HOTBAR } from './facts/menus.ts'
import { builtInRegistries } from './facts/registries.ts'
import { tooltipOf } from './items.ts'
import { positionKey } from './level.ts'
import { lightAt } from './lighting.ts'
import { blockPosition } from './play/geometry.ts'
import { TOPICS } from './rules/index.ts'
import { checkReferences, entryName } from './rules/references.ts'
import { check, Violation } from './violation.ts'
import { valueAt } from './wire/chunk.ts'
import { Frames } from './wire/frames.ts'
import { packetName, readPacket } from './wire/read.ts'

const SILENCE_MS = 30_000
const LOG_LIMIT = 100_000
const NEED_NO_LEVEL = new Set([
  'store_cookie',
  'transfer',
  'login',
  'keep_alive',
  'ping',
  'ping_response',
  'kick_disconnect',
  'custom_payload',
])
const NEXT_STATE = { login_acknowledged: 'configuration', finish_configuration: 'play' }

/**
 * What a client knows of one connection, and the rules applied to it. It sends nothing: it is told the server's bytes
 * and the client's packets. The topics in rules/ add most of its fields. Like the game, it stops at the first failure.
 */
export class Session {
  /** The states in which the server's and the client's next packets are read. */
  state = 'handshaking'
  sendingState = 'handshaking'
  inbound = new Frames()
  outbound = new Frames()
  /** The server's packets as `{ state, name, params }`. The older half is dropped at 100,000. */
  packets = []
  /** The first violation, or any other error that stopped the session. */
  failure = undefined
  #now
  #lastHeard
  #deferred = []
  #pings = []
  #keepAliveMark = 0
  #marks = 0

  /** `now` gives milliseconds, for the silence rule. */
  constructor(now) {
    this.#now = now
    for (const topic of TOPICS) Object.assign(this, topic.state?.())
  }

  /** A registry's entry names by id, whether sent or built in. */
  registry(name) {
    return this.registries.get(name) ?? builtInRegistries().get(name)
  }

  /** `{ name, properties, stateId }`, or undefined in a chunk that is not held. */
  blockAt(...position) {
    const state = this.level.stateAt(blockPosition(...position))
    return state === undefined ? undefined : stateFacts(state).block
  }

  blockEntityAt(...position) {
    const pos = blockPosition(...position)
    return this.level.columnAt(pos)?.blockEntities.get(positionKey(pos))
  }

  lightAt(...position) {
    return lightAt(this.level, blockPosition(...position))
  }

  biomeAt(...position) {
    const { x, y, z } = blockPosition(...position)
    const section = this.level.columnAt({ x, z })?.sections[(y - this.level.minY) >> 4]
    const cell = ((y & 12) << 2) | (z & 12) | ((x & 12) >> 2)
    return section && entryName(this, 'worldgen/biome', valueAt(section.biomes, cell))
  }

  get activeWindow() {
    return this.window ?? this.inventoryWindow
  }

  get windowValues() {
    return this.activeWindow.values
  }

  get effects() {
    return this.self.effects
  }

  get attributes() {
    return this.self.attributes
  }

  /** The other entities of one type. */
  entitiesOf(type) {
    return [...this.entities.values()].filter((entity) => entity.type === type)
  }

  /** A slot of the open window or the inventory as its tooltip reads; see `tooltipOf`. */
  tooltip(slot) {
    return tooltipOf(this.activeWindow.get(slot))
  }

  get heldItem() {
    return this.inventory[HOTBAR + this.selectedSlot]
  }

  /** The params of every logged packet of that name. */
  received(name) {
    return this.packets.filter((packet) => packet.name === name).map((packet) => packet.params)
  }

  /** Runs `task` once the server has answered something sent after this call, and so has had a tick to act. */
  afterRoundTrip(task) {
    this.#deferred.push({ mark: this.#marks++, task })
  }

  notify(hook, details) {
    for (const topic of TOPICS) topic[hook]?.(this, details)
  }

  /** Runs `task` unless the session has failed, and keeps what it throws as the failure. */
  guard(task) {
    try {
      if (!this.failure) task()
    } catch (error) {
      this.failure = error
    }
  }

  checkSilence() {
    const silent = this.#now() - (this.#lastHeard ??= this.#now())
    check(silent < SILENCE_MS, 'silence', `nothing came for ${Math.round(silent / 1000)} s`)
  }

  /** Takes bytes from the server, and calls `handled` with each packet that passed. */
  receive(bytes, handled) {
    this.guard(() => {
      this.checkSilence()
      this.#lastHeard = this.#now()
      for (const payload of this.inbound.unwrap(bytes)) {
        if (this.disconnectReason !== undefined) return
        const packet = this.#handle(payload)
        handled?.(packet)
      }
    })
  }

  #handle(payload) {
    const { state } = this
    const name = packetName(state, 'toClient', payload)
    try {
      const topics = TOPICS.filter((topic) => topic[state]?.[name])
      check(topics.length > 0, 'packet-untaught', 'no rule handles this packet; see test/strict/README.md')
      check(state !== 'play' || this.level || NEED_NO_LEVEL.has(name), 'packet-order', 'it came before login')
      const { params, references } = readPacket(state, 'toClient', payload)
      if (this.packets.push({ state, name, params }) > LOG_LIMIT) this.packets.splice(0, LOG_LIMIT / 2)
      checkReferences(this, references)
      for (const topic of topics) topic[state][name](this, params)
    } catch (error) {
      throw error instanceof Violation ? new Violation(error.rule, `${name}: ${error.detail}`) : error
    }
    const packet = this.packets.at(-1)
    if (name === 'keep_alive') this.#runDeferred(this.#keepAliveMark)
    if (name === 'ping_response') this.#pingAnswered(packet.params.id)
    return packet
  }

  #pingAnswered(id) {
    const index = this.#pings.findIndex((ping) => ping.id === id)
    if (index < 0) return
    this.#runDeferred(this.#pings.splice(0, index + 1).at(-1).mark)
    if (this.level) this.notify('tickEnd')
  }

  #runDeferred(mark) {
    while (this.#deferred[0]?.mark < mark) this.#deferred.shift().task()
  }

  /** Takes note of a packet from the client. */
  observe(name, params) {
    if (name === 'set_protocol') this.state = this.sendingState = params.nextState === 1 ? 'status' : 'login'
    this.sendingState = NEXT_STATE[name] ?? this.sendingState
    if (name === 'ping_request') this.#pings.push({ id: BigInt(params.id), mark: this.#marks })
    if (name === 'keep_alive') this.#keepAliveMark = this.#marks
    for (const topic of TOPICS) topic.sent?.[name]?.(this, params)
  }
}

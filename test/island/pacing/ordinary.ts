/** An ordinary player: a bot that reads, thinks, takes its time to aim and click, never sprints, and takes breaks. */
import { distanceSquared, Random, TICKS_PER_SECOND } from '../../../world/index.ts'
import { LocalBot } from '../../survival/first-hour/skills/bot.ts'

/** In seconds, drawn evenly from each range. */
const PAUSES = {
  /** Before each step of the tutorial, and each round of chores after it. */
  think: [10, 30],
  aim: [0.5, 1.5],
  key: [0.3, 0.9],
  click: [0.6, 1.8],
  /** To find a recipe in the book, or to take in a window, for the first time. */
  search: [4, 12],
  break: [15, 90],
}
/** Characters a second. About 150 words a minute, with everything read twice. */
const READING = 8
const TYPING = 3
/** Of all the time played. */
const IDLE_SHARE = 0.2

export class OrdinaryPlayer extends LocalBot {
  sprints = false
  /** Gets the generator wrong the first time. */
  careless = true
  idleTicks = 0
  #random
  #crosshair
  #familiar = new Set()
  #nextBreak

  constructor(testPlayer, seed) {
    super(testPlayer)
    this.#random = new Random(seed, 'habits')
    this.#nextBreak = this.#draw('break')
  }

  #draw(pause) {
    return this.#random.int(...PAUSES[pause].map((seconds) => Math.round(seconds * TICKS_PER_SECOND)))
  }

  #pause(pause) {
    return this.wait(this.#draw(pause))
  }

  async #search(what) {
    if (!this.#familiar.has(what)) await this.#pause('search')
    this.#familiar.add(what)
  }

  /** A break comes once it is earned, whatever is going on. */
  async #restIfDue() {
    if (this.idleTicks + this.#nextBreak > IDLE_SHARE * (this.ticks + this.#nextBreak)) return
    this.idleTicks += this.#nextBreak
    await this.wait(this.#nextBreak)
    this.#nextBreak = this.#draw('break')
  }

  async read(lines) {
    await this.wait(Math.ceil((lines.join(' ').length / READING) * TICKS_PER_SECOND))
    await this.#pause('think')
  }

  async command(line) {
    await this.wait(Math.ceil((line.length / TYPING) * TICKS_PER_SECOND))
    await super.command(line)
  }

  /** Holding the button on the generator takes no new aim. */
  async lookAt(point) {
    await this.#restIfDue()
    if (!this.#crosshair || distanceSquared(this.#crosshair, point) > 0) await this.#pause('aim')
    this.#crosshair = point
    await super.lookAt(point)
  }

  async selectSlot(slot) {
    await this.#pause('key')
    await super.selectSlot(slot)
  }

  async click(slot, how) {
    await this.#search(JSON.stringify(this.client.window))
    await this.#pause('click')
    await super.click(slot, how)
  }

  async placeRecipe(id) {
    await this.#search(id)
    await this.#pause('click')
    await super.placeRecipe(id)
  }
}

import { parseBlockState } from '../../data/index.ts'
import { ADMIN, at, place } from '../../world/index.ts'

export function stateOf(text) {
  const parsed = parseBlockState(text)
  if (!parsed.ok) throw new Error(`Bad block in a test: ${text}`)
  return parsed.state
}

export function positionsBetween(from, to) {
  const positions = []
  for (let y = from.y; y <= to.y; y++) {
    for (let z = from.z; z <= to.z; z++) for (let x = from.x; x <= to.x; x++) positions.push(at(x, y, z))
  }
  return positions
}

/** A world, for setting a scene as an operator would and reading the outcome. */
export class TestWorld {
  constructor(game, world) {
    this.game = game
    this.world = world
  }

  set(pos, block, data) {
    this.#apply([place(pos, stateOf(block), { data })])
  }

  fill(from, to, block) {
    const state = stateOf(block)
    this.#apply(positionsBetween(from, to).map((pos) => place(pos, state)))
  }

  blockAt(pos) {
    return this.world.blockAt(pos)
  }

  nameAt(pos) {
    return this.world.blockAt(pos).name
  }

  dataAt(pos) {
    return this.world.blockEntityAt(pos)?.data
  }

  /** The blocks in a box, counted by name, without air. */
  census(from, to) {
    const counts = {}
    for (const pos of positionsBetween(from, to)) {
      const { name, isAir } = this.blockAt(pos)
      if (!isAir) counts[name] = (counts[name] ?? 0) + 1
    }
    return counts
  }

  entities(type) {
    return [...this.world.entities].filter((entity) => entity.type === type)
  }

  /** What lies on the ground, counted by item. */
  items() {
    const counts = {}
    for (const { stack } of this.entities('item')) counts[stack.item] = (counts[stack.item] ?? 0) + stack.count
    return counts
  }

  #apply(changes) {
    const verdict = this.world.edit(ADMIN, (edit) => edit.apply(changes))
    if (!verdict.ok) throw new Error(`A test's blocks were refused: ${verdict.reason}`)
  }
}

import {
  above,
  alter,
  below,
  beside,
  type BlockPos,
  DIRECTIONS,
  HORIZONTALS,
  packPos,
  type World,
} from '../../world/index.ts'
import { type BlockEvent, defineBlocks } from '../blocks/behaviour.ts'
import { isConductor, powerFrom } from './power.ts'
import { FULL_POWER, isDust } from './sources.ts'

interface Wire {
  readonly pos: BlockPos
  readonly was: number
  level: number
  /** The dust that it takes power from, and gives power to. They differ at a step onto a slab or glass. */
  links?: { readonly feeders: Wire[]; readonly fed: Wire[] }
}

/**
 * Works out the new levels of all the dust that one change reaches, which is at most 15 steps away. Each is then written
 * once, where vanilla counts down through every level.
 */
class Net {
  private readonly wires = new Map<number, Wire>()

  constructor(private readonly world: World) {}

  /** The dust whose level changes, nearest first. */
  settle(pos: BlockPos): Wire[] {
    const first = this.wireAt(pos)!
    const due = this.supplyOf(first)
    if (due === first.was) return []
    const unsure = due < first.was ? this.drain(first) : [first]
    const byLevel = Array.from({ length: FULL_POWER + 1 }, (): Wire[] => [])
    for (const wire of unsure) byLevel[(wire.level = this.supplyOf(wire))]!.push(wire)
    for (let level = FULL_POWER; level > 1; level--) {
      for (const wire of byLevel[level]!) {
        for (const next of this.linksOf(wire).fed) {
          if (next.level < level - 1) byLevel[(next.level = level - 1)]!.push(next)
        }
      }
    }
    return [...this.wires.values()].filter(({ level, was }) => level !== was)
  }

  /** Empties the dust whose power may have come through `first`. */
  private drain(first: Wire): Wire[] {
    const drained = [first]
    first.level = 0
    for (const wire of drained) {
      for (const next of this.linksOf(wire).fed) {
        if (next.level === 0 || next.was !== wire.was - 1) continue
        next.level = 0
        drained.push(next)
      }
    }
    return drained
  }

  private supplyOf(wire: Wire): number {
    const spot = { world: this.world, pos: wire.pos }
    let level = 0
    for (const side of DIRECTIONS) level = Math.max(level, powerFrom(spot, side, false))
    for (const feeder of this.linksOf(wire).feeders) level = Math.max(level, feeder.level - 1)
    return level
  }

  private linksOf(wire: Wire): NonNullable<Wire['links']> {
    if (wire.links) return wire.links
    const { world } = this
    const links: Wire['links'] = (wire.links = { feeders: [], fed: [] })
    const roofed = isConductor(world.blockAt(above(wire.pos)))
    const onSolid = isConductor(world.blockAt(below(wire.pos)))
    const link = (other: Wire | undefined, feeds: boolean, isFed: boolean) => {
      if (other && feeds) links.feeders.push(other)
      if (other && isFed) links.fed.push(other)
    }
    for (const side of HORIZONTALS) {
      const next = beside(wire.pos, side)
      const solid = isConductor(world.blockAt(next))
      if (!roofed) link(this.wireAt(above(next)), solid, true)
      if (solid) continue
      link(this.wireAt(next), true, true)
      link(this.wireAt(below(next)), true, onSolid)
    }
    return links
  }

  private wireAt(pos: BlockPos): Wire | undefined {
    const state = this.world.blockAt(pos)
    if (!isDust(state)) return undefined
    const key = packPos(pos)
    let wire = this.wires.get(key)
    if (!wire) this.wires.set(key, (wire = { pos, was: state.number('power'), level: state.number('power') }))
    return wire
  }
}

function settleDust({ world, edit, pos }: BlockEvent): void {
  const changed = new Net(world).settle(pos)
  if (changed.length > 0)
    edit.apply(changed.map(({ pos, level }) => alter(pos, world.blockAt(pos).with({ power: level }))))
}

/** Its shape is in blocks/building/wiring.ts. */
export const dust = defineBlocks('redstone_wire', { powerChanged: settleDust })

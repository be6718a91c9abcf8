import {
  type Action,
  ALLOWED,
  beside,
  type BlockPos,
  centreOf,
  type Direction,
  type Slot,
  type Verdict,
  weightOfAll,
  type World,
} from '../../../world/index.ts'
import type { BlockSite } from '../../blocks/behaviour.ts'
import type { Player } from '../../player/player.ts'
import type { Container } from '../draft.ts'
import { ItemWindow } from '../item-window.ts'
import { times } from '../layout.ts'
import { rowsLayout } from '../windows/rows.ts'
import { BLOCK_SLOTS, type ContainerData, contentsAt, customNameAt } from './contents.ts'
import { isLooking, lookersAt, startLooking, stopLooking } from './lookers.ts'
import { staysAt } from './station.ts'

/** Shows that the number of players looking into a block has changed. */
export type Lid = (site: BlockSite, lookers: number, before: number) => void

/** Opens a window on one block, or on two with the first on top. `title` is a key of the client's language file. */
export function openBlocks(player: Player, sites: readonly BlockSite[], title: string, lid: Lid): Verdict {
  const container = new BlockContainer(player, player.world, sites, lid)
  const verdict = container.ask('open', sites)
  if (!verdict.ok) return verdict
  const size = sites.length * BLOCK_SLOTS
  const name = sites.map(({ world, pos }) => customNameAt(world, pos)).find((text) => text !== undefined)
  const window = new ItemWindow(player, rowsLayout(size), container)
  return player.screen.open(`generic_9x${size / 9}`, name ?? { translate: title }, window)
}

/** Opens a window of plain slots on a block that has no lid, such as a hopper. */
export function openSlots(player: Player, site: BlockSite, size: number, menu: string): Verdict {
  const container = new BlockContainer(player, site.world, [site], undefined, size)
  const verdict = container.ask('open', [site])
  if (!verdict.ok) return verdict
  const title = customNameAt(site.world, site.pos) ?? { translate: `container.${site.state.name}` }
  return player.screen.open(menu, title, new ItemWindow(player, rowsLayout(size), container))
}

/** One player's way into blocks' items. It reads the blocks at every click, so any number may share them. */
export class BlockContainer implements Container {
  private read: { from: readonly ContainerData[]; items: readonly Slot[] } = { from: [], items: [] }

  constructor(
    private readonly player: Player,
    private readonly world: World,
    private readonly sites: readonly BlockSite[],
    private readonly lid: Lid | undefined,
    private readonly size = BLOCK_SLOTS,
  ) {}

  isUsable(): boolean {
    const { player, world, sites } = this
    const there = sites.every((site) => isLooking(player, world, site.pos) && staysAt(player, site))
    return there && this.ask('open', sites).ok
  }

  items(): readonly Slot[] {
    const from = this.sites.map(({ pos }) => contentsAt(this.world, pos))
    if (from.some((data, index) => data !== this.read.from[index])) {
      this.read = { from, items: from.flatMap(({ items }) => times(this.size, (slot) => items?.[slot] ?? null)) }
    }
    return this.read.items
  }

  check(items: readonly Slot[]): Verdict {
    const changes = this.changes(items)
    const growth = weightOfAll(items) - weightOfAll(this.items())
    const room = changes.map(({ pos }) => this.world.checkRoom(growth, pos))
    return [this.ask('take', changes), ...room].find(({ ok }) => !ok) ?? ALLOWED
  }

  store(items: readonly Slot[]): void {
    for (const change of this.changes(items)) {
      const data = { ...contentsAt(this.world, change.pos), items: change.items }
      const verdict = this.player.edit((edit) => edit.setContents(change.pos, data))
      if (!verdict.ok) throw new Error(`The gate allowed a click and then refused it: ${verdict.reason}`)
    }
  }

  opened(): void {
    for (const site of this.sites) {
      startLooking(this.player, this.world, site.pos)
      this.moveLid(site, 1)
    }
  }

  closed(): void {
    for (const site of this.sites) if (stopLooking(this.player, this.world, site.pos)) this.moveLid(site, -1)
  }

  /** The gate's first refusal, if it makes one. */
  ask(kind: 'open' | 'take', blocks: readonly { pos: BlockPos }[]): Verdict {
    for (const { pos } of blocks) {
      const action: Action = { kind, pos, block: this.world.blockAt(pos) }
      const verdict = this.world.check(this.player.cause, action)
      if (!verdict.ok) return verdict
    }
    return ALLOWED
  }

  private changes(items: readonly Slot[]): { pos: BlockPos; items: Slot[] }[] {
    const before = this.items()
    return this.sites.flatMap(({ pos }, index) => {
      const start = index * this.size
      const part = items.slice(start, start + this.size)
      return part.some((stack, slot) => stack !== before[start + slot]) ? [{ pos, items: part }] : []
    })
  }

  private moveLid({ game, world, pos }: BlockSite, change: number): void {
    const lookers = lookersAt(world, pos)
    this.lid?.({ game, world, pos, state: world.blockAt(pos) }, lookers, lookers - change)
  }
}

/** The sound of a lid, half a block from the middle towards `side` if one is given. */
export function playLidSound({ world, pos }: BlockSite, sound: string, side?: Direction): void {
  const from = side ? beside(centreOf(pos), side, 0.5) : centreOf(pos)
  world.playSound(sound, from, { volume: 0.5, pitch: 0.9 + world.random('sounds').float() * 0.1 })
}

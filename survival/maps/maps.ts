import { ALLOWED, refuse, type Slot, type Verdict, withComponent } from '../../world/index.ts'
import { giveItem } from '../entities/drops.ts'
import type { Documents } from '../game.ts'
import { SLOT_COUNT } from '../inventory/inventory.ts'
import { MAX_WAITING_STACKS } from '../inventory/screen.ts'
import { useUp } from '../items/held.ts'
import type { Player } from '../player/player.ts'
import type { MapIds } from './counter.ts'
import type { Hand } from '../ports.ts'
import { framedMapsNear } from './framed.ts'
import { FIRST_SCREEN_MAP_ID, mapIdOf } from './ids.ts'
import { blankPicture, decodePicture, encodePicture, MAP_SIZE, type MapPicture, MAX_SCALE } from './picture.ts'
import { type Interest, ShownMap } from './shown-map.ts'

const MARKER_TICKS = 5
/** Each player looks round for framed maps this often, and has at most so many read each time. */
const FRAME_TICKS = 20
const READS_PER_LOOK = 32
/** Once a player has been sent this many pixels in a tick, their other maps wait. */
const PIXELS_PER_TICK = 2 * MAP_SIZE * MAP_SIZE

/** A player's maps as of one revision of their inventory. `extending` means that a stack is waiting to be scaled up or locked. */
interface Pockets {
  readonly revision: number
  readonly maps: ReadonlySet<ShownMap>
  readonly extending: boolean
}

const isExtended = (stack: Slot): boolean => stack?.components?.map_post_processing !== undefined

/**
 * Every map that a player has on them, or near them in a frame. A map that is unknown or unreadable stays blank, and is
 * never written over.
 */
export class Maps {
  private readonly shown = new Map<number, ShownMap>()
  private readonly pockets = new WeakMap<Player, Pockets>()
  private readonly framed = new WeakMap<Player, ReadonlySet<ShownMap>>()

  constructor(
    private readonly documents: Documents,
    private readonly ids: MapIds,
  ) {}

  private get hasFreeId(): boolean {
    return (this.ids.next ?? Infinity) < FIRST_SCREEN_MAP_ID
  }

  /** Known from a few ticks after a player gets the map, for as long as anyone has it or sees it framed. */
  scaleOf(id: number): number | undefined {
    return this.shown.get(id)?.picture?.scale
  }

  isLocked(id: number): boolean {
    return this.shown.get(id)?.picture?.locked === true
  }

  /** A right click with an empty map. Undefined for any other item. */
  useEmptyMap(player: Player, hand: Hand): Verdict | undefined {
    const { inventory, world, body } = player
    if (inventory.heldItem(hand) !== 'map') return undefined
    if (inventory.waitingStacks >= MAX_WAITING_STACKS) return refuse('items-waiting')
    if (!this.hasFreeId) return refuse('no-more-maps')
    const id = this.create(blankPicture(world.id, 0, body.position))
    const filled = { item: 'filled_map', count: 1, components: { map_id: id } }
    useUp({ player, hand })
    if (inventory.held(hand)) giveItem(player, filled)
    else inventory.setHeld(hand, filled)
    world.playSound('ui.cartography_table.take_result', body.position, { category: 'player' })
    return ALLOWED
  }

  tickPlayer(player: Player): void {
    if (this.pocketsOf(player).extending) for (let slot = 0; slot < SLOT_COUNT; slot++) this.extend(player, slot)
    if (player.ticks % FRAME_TICKS === 0) this.lookForFrames(player)
    const { maps } = this.pocketsOf(player)
    const framed = this.framed.get(player)
    if (maps.size > 0) this.tendCarried(player, maps)
    else if (!framed) return
    let sent = 0
    for (const map of [...maps, ...(framed ?? [])]) {
      if (sent < PIXELS_PER_TICK) sent += map.show(player, player.ticks % MARKER_TICKS === 0)
    }
  }

  playerLeft(player: Player): void {
    for (const map of this.pockets.get(player)?.maps ?? []) this.release(map, player, 'carried')
    for (const map of this.framed.get(player) ?? []) this.release(map, player, 'framed')
    this.pockets.delete(player)
    this.framed.delete(player)
  }

  /** Draws on the maps in their hands, and tells them of any that cannot be read. */
  private tendCarried(player: Player, maps: ReadonlySet<ShownMap>): void {
    const { inventory } = player
    for (const id of new Set([mapIdOf(inventory.held('mainhand')), mapIdOf(inventory.held('offhand'))])) {
      const map = id === undefined ? undefined : this.shown.get(id)
      if (map?.picture && map.drawAround(player)) this.save(map.id, map.picture)
    }
    for (const map of maps) {
      if (map.faultUntold) player.say('bad', 'map-unreadable', { id: String(map.id) })
      map.faultUntold = false
    }
  }

  private lookForFrames(player: Player): void {
    const now = new Set<ShownMap>()
    let reads = 0
    for (const id of framedMapsNear(player.world, player.body)) {
      const map = this.shown.get(id) ?? (reads++ < READS_PER_LOOK ? this.load(id) : undefined)
      if (!map) continue
      map.add(player, 'framed')
      now.add(map)
    }
    for (const map of this.framed.get(player) ?? []) if (!now.has(map)) this.release(map, player, 'framed')
    if (now.size > 0) this.framed.set(player, now)
    else this.framed.delete(player)
  }

  private pocketsOf(player: Player): Pockets {
    const { inventory } = player
    const before = this.pockets.get(player)
    if (before?.revision === inventory.revision) return before
    const now = { revision: inventory.revision, maps: new Set<ShownMap>(), extending: false }
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      const id = mapIdOf(inventory.get(slot))
      if (id === undefined) continue
      const map = this.shown.get(id) ?? this.load(id)
      map.add(player, 'carried')
      now.maps.add(map)
      now.extending ||= isExtended(inventory.get(slot))
    }
    for (const map of before?.maps ?? []) if (!now.maps.has(map)) this.release(map, player, 'carried')
    this.pockets.set(player, now)
    return now
  }

  private load(id: number): ShownMap {
    const map = new ShownMap(id)
    this.shown.set(id, map)
    if (!this.ids.mayBeUsed(id)) return map
    this.documents.load(`map/${id}`, (found) => {
      if (typeof found === 'object') map.picture = decodePicture(found)
      map.faultUntold = !map.picture
    })
    return map
  }

  private release(map: ShownMap, player: Player, interest: Interest): void {
    map.remove(player, interest)
    if (map.abandoned) this.shown.delete(map.id)
  }

  /** Turns a result into a locked copy, or a blank map one scale up, once the old map has been read. */
  private extend({ inventory }: Player, slot: number): void {
    const stack = inventory.get(slot)
    const id = mapIdOf(stack)
    const picture = id === undefined ? undefined : this.shown.get(id)?.picture
    if (!stack || !picture || !isExtended(stack)) return
    let result = withComponent(stack, 'map_post_processing', undefined)
    const locks = stack.components?.map_post_processing === 'lock'
    if ((locks || picture.scale < MAX_SCALE) && this.hasFreeId) {
      const next: MapPicture = locks
        ? { ...picture, locked: true, pixels: picture.pixels.slice() }
        : blankPicture(picture.world, picture.scale + 1, { x: picture.west, z: picture.north })
      result = withComponent(result, 'map_id', this.create(next))
    }
    inventory.set(slot, result)
  }

  /** The new map is read back like any other, once somebody has it. */
  private create(picture: MapPicture): number {
    const id = this.ids.next!
    this.ids.useNext()
    this.save(id, picture)
    // A command can hand out an id before its map is made.
    const early = this.shown.get(id)
    if (early) early.picture = picture
    return id
  }

  private save(id: number, picture: MapPicture): void {
    this.documents.save(`map/${id}`, () => encodePicture(picture))
  }
}

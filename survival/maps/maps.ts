import { z } from 'zod'
import type { JsonObject } from '../../data/index.ts'
import { ALLOWED, refuse, type Slot, type Verdict, withComponent } from '../../world/index.ts'
import { giveItem } from '../entities/drops.ts'
import type { Documents } from '../game.ts'
import { SLOT_COUNT } from '../inventory/inventory.ts'
import { MAX_WAITING_STACKS } from '../inventory/screen.ts'
import type { Player } from '../player/player.ts'
import type { Hand } from '../ports.ts'
import { CarriedMap } from './carried-map.ts'
import { blankPicture, decodePicture, encodePicture, MAP_SIZE, type MapPicture, MAX_SCALE } from './picture.ts'

/** The document that holds the next free id. Each map is the document `map/<id>`. */
export const MAP_INDEX_KEY = 'maps'
/** Players' maps count up from 0 and stay below this. From here to 2^31 - 1 ids are free for screens made of maps. */
export const FIRST_SCREEN_MAP_ID = 2 ** 30

const MARKER_TICKS = 5
/** Once a player has been sent this many pixels in a tick, their other maps wait. */
const PIXELS_PER_TICK = 2 * MAP_SIZE * MAP_SIZE

const savedIndex = z.object({ nextId: z.int().min(0).max(FIRST_SCREEN_MAP_ID) })

/** A player's maps as of one revision of their inventory. `extending` means that a stack is waiting to be scaled up. */
interface Pockets {
  readonly revision: number
  readonly maps: ReadonlySet<CarriedMap>
  readonly extending: boolean
}

function mapIdOf(stack: Slot): number | undefined {
  const id = stack?.item === 'filled_map' ? stack.components?.map_id : undefined
  return typeof id === 'number' && Number.isInteger(id) && id >= 0 && id < FIRST_SCREEN_MAP_ID ? id : undefined
}

const isExtended = (stack: Slot): boolean => stack?.components?.map_post_processing === 'scale'

/**
 * Every map that a player has on them. A new map's item, its picture and the next free id go into one checkpoint, so
 * no crash leaves two maps with one id. A map that is unknown or unreadable stays blank, and is never written over.
 */
export class Maps {
  private nextId: number
  private readonly carried = new Map<number, CarriedMap>()
  private readonly pockets = new WeakMap<Player, Pockets>()

  /** `saved` is the document at `MAP_INDEX_KEY`. Throws if it is damaged. */
  constructor(
    private readonly documents: Documents,
    saved: JsonObject | undefined,
  ) {
    const index = savedIndex.safeParse(saved ?? { nextId: 0 })
    if (index.error) throw new Error(`The saved list of maps is damaged: ${z.prettifyError(index.error)}`)
    this.nextId = index.data.nextId
  }

  /** Known from a few ticks after a player gets the map, for as long as anyone has it on them. */
  scaleOf(id: number): number | undefined {
    return this.carried.get(id)?.picture?.scale
  }

  /** A right click with an empty map. Undefined for any other item. */
  useEmptyMap(player: Player, hand: Hand): Verdict | undefined {
    const { inventory, world, body } = player
    if (inventory.held(hand)?.item !== 'map') return undefined
    if (inventory.waitingStacks >= MAX_WAITING_STACKS) return refuse('items-waiting')
    if (this.nextId >= FIRST_SCREEN_MAP_ID) return refuse('no-more-maps')
    const id = this.create(blankPicture(world.id, 0, body.position))
    const filled = { item: 'filled_map', count: 1, components: { map_id: id } }
    if (player.gameMode !== 'creative') inventory.consumeHeld(hand)
    if (inventory.held(hand)) giveItem(player, filled)
    else inventory.setHeld(hand, filled)
    world.playSound('ui.cartography_table.take_result', body.position, { category: 'player' })
    return ALLOWED
  }

  tickPlayer(player: Player): void {
    const { inventory } = player
    if (this.pocketsOf(player).extending) for (let slot = 0; slot < SLOT_COUNT; slot++) this.extend(player, slot)
    const { maps } = this.pocketsOf(player)
    if (maps.size === 0) return
    for (const id of new Set([mapIdOf(inventory.held('mainhand')), mapIdOf(inventory.held('offhand'))])) {
      const map = id === undefined ? undefined : this.carried.get(id)
      if (map?.picture && map.drawAround(player)) this.save(map.id, map.picture)
    }
    let sent = 0
    for (const map of maps) if (sent < PIXELS_PER_TICK) sent += map.show(player, player.ticks % MARKER_TICKS === 0)
  }

  playerLeft(player: Player): void {
    for (const map of this.pockets.get(player)?.maps ?? []) this.release(map, player)
    this.pockets.delete(player)
  }

  private pocketsOf(player: Player): Pockets {
    const { inventory } = player
    const before = this.pockets.get(player)
    if (before?.revision === inventory.revision) return before
    const now = { revision: inventory.revision, maps: new Set<CarriedMap>(), extending: false }
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      const id = mapIdOf(inventory.get(slot))
      if (id === undefined) continue
      const map = this.carried.get(id) ?? this.load(id, player)
      map.add(player)
      now.maps.add(map)
      now.extending ||= isExtended(inventory.get(slot))
    }
    for (const map of before?.maps ?? []) if (!now.maps.has(map)) this.release(map, player)
    this.pockets.set(player, now)
    return now
  }

  private load(id: number, finder: Player): CarriedMap {
    const map = new CarriedMap(id)
    this.carried.set(id, map)
    if (id >= this.nextId) return map
    this.documents.load(`map/${id}`, (found) => {
      if (typeof found === 'object') map.picture = decodePicture(found)
      if (!map.picture) finder.say('bad', 'map-unreadable', { id: String(id) })
    })
    return map
  }

  private release(map: CarriedMap, player: Player): void {
    map.remove(player)
    if (map.abandoned) this.carried.delete(map.id)
  }

  /** Turns the extending recipe's result into a blank map one scale up, once the old map has been read. */
  private extend({ inventory }: Player, slot: number): void {
    const stack = inventory.get(slot)
    const id = mapIdOf(stack)
    const picture = id === undefined ? undefined : this.carried.get(id)?.picture
    if (!stack || !picture || !isExtended(stack)) return
    let result = withComponent(stack, 'map_post_processing', undefined)
    if (picture.scale < MAX_SCALE && this.nextId < FIRST_SCREEN_MAP_ID) {
      const wider = blankPicture(picture.world, picture.scale + 1, { x: picture.west, z: picture.north })
      result = withComponent(result, 'map_id', this.create(wider))
    }
    inventory.set(slot, result)
  }

  /** The new map is read back like any other, once somebody has it. */
  private create(picture: MapPicture): number {
    const id = this.nextId++
    this.documents.save(MAP_INDEX_KEY, () => ({ nextId: this.nextId }))
    this.save(id, picture)
    // A command can hand out an id before its map is made.
    const early = this.carried.get(id)
    if (early) early.picture = picture
    return id
  }

  private save(id: number, picture: MapPicture): void {
    this.documents.save(`map/${id}`, () => encodePicture(picture))
  }
}

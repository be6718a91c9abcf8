/** Where a world's beds, bells and job blocks stand. It is surveyed bit by bit, and only while villagers ask. */
import { type BlockState, STATE_COUNT, stateById } from '../../../data/index.ts'
import { at, type BlockPos, CHUNK_RADIUS, type ColumnView, distanceSquared } from '../../../world/index.ts'
import type { Point, World } from '../../../world/index.ts'
import { JOB_BLOCKS } from './career.ts'

/** Once in so many ticks, changed chunks are read until that many sections have been. */
const SURVEY_TICKS = 10
const SURVEY_SECTIONS = 48
/** Of each kind in one chunk; the rest go unnoticed. */
const MAX_PLACES = 64
const SIDE = 2 * CHUNK_RADIUS + 1

/** `kind` is `bed`, `bell` or a profession. */
export interface Place {
  readonly pos: BlockPos
  readonly kind: string
}

const PROFESSION_AT = new Map(Object.entries(JOB_BLOCKS).flatMap(([job, blocks]) => blocks.map((name) => [name, job])))

export function kindOfPlace(state: BlockState): string | undefined {
  if (state.name.endsWith('_bed')) return state.choice('part') === 'head' ? 'bed' : undefined
  return state.is('bell') ? 'bell' : PROFESSION_AT.get(state.name)
}

/** By state id: 1 for a place, 0 for none, and -1 until it is first met. */
const isPlace = new Int8Array(STATE_COUNT).fill(-1)

class Survey {
  readonly chunks = new Map<number, { readonly revision: number; readonly places: readonly Place[] }>()
  private cursor = 0
  private due = 0

  advance(world: World): void {
    if (world.age < this.due) return
    this.due = world.age + SURVEY_TICKS
    for (let [step, sections] = [0, 0]; step < SIDE ** 2 && sections < SURVEY_SECTIONS; step++) {
      const key = (this.cursor = (this.cursor + 1) % SIDE ** 2)
      const [x, z] = [(key % SIDE) - CHUNK_RADIUS, Math.floor(key / SIDE) - CHUNK_RADIUS]
      const column = world.columnView(x, z)
      if (column && column.revision !== this.chunks.get(key)?.revision) {
        sections += this.read(key, column, at(x * 16, world.dimension.minY, z * 16), world.dimension.height >> 4)
      }
    }
  }

  /** Gives the number of sections that it read. */
  private read(key: number, column: ColumnView, corner: BlockPos, height: number): number {
    const [places, counts] = [[] as Place[], new Map<string, number>()]
    let sections = 0
    for (let section = 0; section < height; section++) {
      const cells = column.blocks(section)
      if (!cells) continue
      sections++
      for (let cell = 0; cell < cells.length; cell++) {
        const id = cells[cell]!
        if (isPlace[id] === 0) continue
        const kind = kindOfPlace(stateById(id))
        isPlace[id] = kind ? 1 : 0
        if (!kind || counts.get(kind) === MAX_PLACES) continue
        counts.set(kind, (counts.get(kind) ?? 0) + 1)
        const pos = at(corner.x + (cell & 15), corner.y + section * 16 + (cell >> 8), corner.z + ((cell >> 4) & 15))
        places.push({ pos, kind })
      }
    }
    this.chunks.set(key, { revision: column.revision, places })
    return sections
  }
}

const surveys = new WeakMap<World, Survey>()

/** Those within `range` that `accepts` takes, the nearest first. A new one may take some seconds to show. */
export function placesNear(world: World, from: Point, range: number, accepts: (kind: string) => boolean): Place[] {
  let survey = surveys.get(world)
  if (!survey) surveys.set(world, (survey = new Survey()))
  survey.advance(world)
  const gap = ({ pos }: Place) => distanceSquared(pos, from)
  const found: Place[] = []
  for (const { places } of survey.chunks.values()) {
    for (const place of places) {
      const suits = accepts(place.kind) && gap(place) <= range ** 2
      if (suits && kindOfPlace(world.blockAt(place.pos)) === place.kind) found.push(place)
    }
  }
  return found.sort((a, b) => gap(a) - gap(b))
}

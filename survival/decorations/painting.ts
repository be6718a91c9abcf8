import { z } from 'zod'
import { type JsonObject, shortId, syncedRegistries } from '../../data/index.ts'
import {
  beside,
  type Box,
  counterClockwise,
  type EntityRecord,
  type EntityTraits,
  type Horizontal,
  HORIZONTALS,
  type ItemStack,
  NORMALS,
} from '../../world/index.ts'
import { isHorizontal } from '../blocks/building/placing.ts'
import type { Game } from '../game.ts'
import { defineItems } from '../items/behaviour.ts'
import { Hanging, hasRoomToHang, type Mount, savedHanging, slabIn } from './hanging.ts'
import { checkCell, checkCells, placeDecoration } from './placing.ts'

interface Size {
  readonly width: number
  readonly height: number
}

const taggedInt = z.object({ value: z.int() }).transform(({ value }) => value)
const taggedSize = z.object({ width: taggedInt, height: taggedInt })

let sizes: ReadonlyMap<string, Size> | undefined

/** By variant, as clients are told them at login. */
function paintingSizes(): ReadonlyMap<string, Size> {
  return (sizes ??= new Map(
    syncedRegistries()
      .find(({ id }) => shortId(id) === 'painting_variant')!
      .entries.map(({ key, value }) => [shortId(key), taggedSize.parse(value.value)]),
  ))
}

const saved = savedHanging.extend({
  facing: z.enum(HORIZONTALS),
  variant: z.string().refine((name) => paintingSizes().has(name), { error: 'unknown painting' }),
})

/** A painting of an even size has its extra column on the viewer's right of the anchor, and its extra row above. */
function canvasOf(mount: Mount & { facing: Horizontal }, variant: string): Box {
  const { width, height } = paintingSizes().get(variant)!
  const [less, more] = [(size: number) => Math.floor((size - 1) / 2), (size: number) => Math.floor(size / 2)]
  const right = NORMALS[counterClockwise(mount.facing)]
  const reach = (along: number) => (along > 0 ? more(width) : along < 0 ? less(width) : 0)
  const [west, down, north, east, up, south] = slabIn(mount, 0)
  return [
    west - reach(-right.x),
    down - less(height),
    north - reach(-right.z),
    east + reach(right.x),
    up + more(height),
    south + reach(right.z),
  ]
}

export class Painting extends Hanging {
  private readonly variant: string

  constructor(game: Game, state: z.infer<typeof saved>, uuid?: string) {
    super(game, state, canvasOf(state, state.variant), uuid)
    this.variant = state.variant
  }

  static load(game: Game, { type, uuid, data }: EntityRecord): Painting {
    return new Painting(game, saved.refine(({ stack }) => stack.item === type).parse(data), uuid)
  }

  override traits(): EntityTraits {
    return { ...super.traits(), painting: this.variant }
  }

  override save(): JsonObject {
    return { stack: this.stack, ...this.mount, variant: this.variant }
  }
}

/** The one that the item names, or else all that are placeable. */
function variantsFor(game: Game, stack: ItemStack): string[] {
  const named = stack.components?.['painting/variant']
  return [...paintingSizes().keys()].filter((name) =>
    typeof named === 'string' ? name === shortId(named) : game.data.tags.has('painting_variant', 'placeable', name),
  )
}

function largestOf(variants: readonly string[]): string[] {
  const areaOf = (name: string) => paintingSizes().get(name)!.width * paintingSizes().get(name)!.height
  const most = Math.max(...variants.map(areaOf))
  return variants.filter((name) => areaOf(name) === most)
}

export const painting = defineItems('painting', {
  useOn(click) {
    const { game, world, edit, clicked, face: facing, stack } = click
    if (!isHorizontal(facing)) return undefined
    const mount = { anchor: beside(clicked, facing), facing }
    const verdict = checkCell(edit, mount.anchor)
    if (!verdict.ok) return verdict
    const fits = (box: Box) => hasRoomToHang(world, 'painting', box, facing) && checkCells(edit, box).ok
    const choices = largestOf(variantsFor(game, stack).filter((name) => fits(canvasOf(mount, name))))
    if (choices.length === 0) return undefined
    const variant = choices[world.random('paintings').int(0, choices.length - 1)]!
    return placeDecoration(edit, click, new Painting(game, { stack: { ...stack, count: 1 }, ...mount, variant }))
  },
})

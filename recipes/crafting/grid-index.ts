import { keysOf, type Ingredient } from '../types/ingredient.ts'
import { mirrored, type Shape } from './shape.ts'

const GRID_SIDE = 3
/** Nodes 1 to 3 are the roots for shapes of that width. */
const SHAPELESS_ROOT = 0
const PAIR_ROOT = GRID_SIDE + 1
/** The label of an empty cell. Ingredients are numbered from 1. */
const GAP = 0
const GAP_LABELS: ReadonlySet<number> = new Set([GAP])

/**
 * Finds what a crafting grid matches, in a trie with an ingredient on each edge. A search follows only the
 * ingredients that accept the grid's items, so recipes that have nothing to do with the grid cost nothing.
 * Items are given by their `keyOf`.
 */
export class GridIndex<T> {
  private readonly labels = new Map<Ingredient, number>()
  private readonly labelsByItem = new Map<string, Set<number>>()
  /** By node, then from label to node. A leaf has none. */
  private readonly edges = Array<Map<number, number> | undefined>(PAIR_ROOT + 1).fill(undefined)
  private readonly values = new Map<number, T[]>()

  addShaped({ width, cells }: Shape<Ingredient>, value: T): void {
    this.add(
      width,
      cells.map((cell) => (cell ? this.labelOf(cell) : GAP)),
      value,
    )
  }

  addShapeless(ingredients: readonly Ingredient[], value: T): void {
    this.add(
      SHAPELESS_ROOT,
      ingredients.map((each) => this.labelOf(each)).sort((a, b) => a - b),
      value,
    )
  }

  /** For a recipe of no fixed size: found in any grid that has something for each of the two. */
  addPair(first: Ingredient, second: Ingredient, value: T): void {
    this.add(PAIR_ROOT, [this.labelOf(first), this.labelOf(second)], value)
  }

  /** Everything that these items match, in no order and perhaps more than once. */
  find(grid: Shape<string>): T[] {
    if (grid.width > GRID_SIDE || grid.height > GRID_SIDE) return []
    const ends = [
      ...this.followInOrder(grid),
      ...this.followInOrder(mirrored(grid)),
      ...this.followInAnyOrder(grid),
      ...this.followPairs(grid),
    ]
    return ends.flatMap((node) => this.values.get(node) ?? [])
  }

  /** The shapes that match as they lie, gaps at the edges included. */
  findExact(grid: Shape<string>): T[] {
    return this.followInOrder(grid).flatMap((node) => this.values.get(node) ?? [])
  }

  private labelOf(ingredient: Ingredient): number {
    let label = this.labels.get(ingredient)
    if (label === undefined) {
      label = this.labels.size + 1
      this.labels.set(ingredient, label)
      for (const item of keysOf(ingredient)) {
        this.labelsByItem.set(item, (this.labelsByItem.get(item) ?? new Set<number>()).add(label))
      }
    }
    return label
  }

  private add(root: number, labels: readonly number[], value: T): void {
    let node = root
    for (const label of labels) {
      const edges = (this.edges[node] ??= new Map<number, number>())
      if (!edges.has(label)) edges.set(label, this.edges.push(undefined) - 1)
      node = edges.get(label)!
    }
    append(this.values, node, value)
  }

  /** The nodes that one more cell leads to. It goes through the node's edges or the item's labels, whichever are fewer. */
  private step(node: number, item: string | null): number[] {
    const reached: number[] = []
    const edges = this.edges[node]
    const labels = item === null ? GAP_LABELS : this.labelsByItem.get(item)
    if (!edges || !labels) return reached
    if (edges.size < labels.size) {
      for (const [label, next] of edges) if (labels.has(label)) reached.push(next)
    } else {
      for (const label of labels) {
        const next = edges.get(label)
        if (next !== undefined) reached.push(next)
      }
    }
    return reached
  }

  private followInOrder({ width, cells }: Shape<string>): number[] {
    return cells.reduce((nodes, item) => nodes.flatMap((node) => this.step(node, item)), [width])
  }

  private followPairs({ cells }: Shape<string>): number[] {
    const items = [...new Set(cells)].filter((item) => item !== null)
    const onward = (node: number) => items.flatMap((item) => this.step(node, item))
    return [...new Set(onward(PAIR_ROOT))].flatMap(onward)
  }

  /**
   * Tries every item for every ingredient, so overlapping ingredients cannot mislead it. Orders that reach the same
   * node having used the same items are followed once, which bounds the work by subsets instead of permutations.
   */
  private followInAnyOrder({ cells }: Shape<string>): number[] {
    const items = cells.filter((item) => item !== null).sort()
    const subsets = 2 ** items.length
    // A state is `node * subsets + used`, where `used` has a bit for each item.
    let states = new Set([SHAPELESS_ROOT * subsets])
    for (let round = 0; round < items.length; round++) {
      const next = new Set<number>()
      for (const state of states) {
        const used = state % subsets
        for (const [i, item] of items.entries()) {
          const equalItemIsFree = item === items[i - 1] && !(used & (1 << (i - 1)))
          if (used & (1 << i) || equalItemIsFree) continue
          for (const node of this.step((state - used) / subsets, item)) next.add(node * subsets + (used | (1 << i)))
        }
      }
      states = next
    }
    return [...states].map((state) => Math.floor(state / subsets))
  }
}

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

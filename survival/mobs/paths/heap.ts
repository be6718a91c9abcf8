/** A queue that gives the item with the least `estimate` first. */
export class Heap<Item extends { readonly estimate: number }> {
  private readonly items: Item[] = []

  push(item: Item): void {
    const { items } = this
    let index = items.length
    while (index > 0 && items[(index - 1) >> 1]!.estimate > item.estimate) {
      items[index] = items[(index - 1) >> 1]!
      index = (index - 1) >> 1
    }
    items[index] = item
  }

  pop(): Item | undefined {
    const { items } = this
    const least = items[0]
    const last = items.pop()
    if (!last || items.length === 0) return least
    let index = 0
    for (let child = 1; child < items.length; child = index * 2 + 1) {
      if (child + 1 < items.length && items[child + 1]!.estimate < items[child]!.estimate) child++
      if (items[child]!.estimate >= last.estimate) break
      items[index] = items[child]!
      index = child
    }
    items[index] = last
    return least
  }
}

import type { Player } from '../player/player.ts'
import type { Icon } from './icon.ts'
import { type Button, type Buttons, type Menu, MENU_WIDTH } from './menu.ts'

const PER_ROW = 7
const PAGE_SIZE = 4 * PER_ROW
const [PREVIOUS, NEXT, MIDDLE] = [45, 53, 22]

export interface List extends Pick<Menu, 'title' | 'stillAllowed'> {
  entries(): readonly Button[]
  /** Shown in the middle when there are no entries. */
  readonly empty: Icon
  /** For the top row (0 to 8) and the bottom one (46 to 52). */
  extras?(): Buttons
}

/** A list of 28 entries a page, within a margin, with arrows to turn the pages. */
export function pagedMenu(player: Player, list: List): Menu {
  let page = 0
  const arrow = (key: string, to: number, pages: number): Button => ({
    icon: {
      item: 'arrow',
      name: player.translate(key),
      lore: [player.translate('menu-page', { page: to + 1, pages })],
    },
    press: () => (page = to),
  })
  return {
    title: list.title,
    rows: 6,
    stillAllowed: () => list.stillAllowed?.() ?? true,
    buttons() {
      const entries = list.entries()
      const pages = Math.max(1, Math.ceil(entries.length / PAGE_SIZE))
      page = Math.min(page, pages - 1)
      const buttons: Record<number, Button | undefined> = { ...list.extras?.() }
      entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).forEach((entry, index) => {
        buttons[(Math.floor(index / PER_ROW) + 1) * MENU_WIDTH + (index % PER_ROW) + 1] = entry
      })
      if (entries.length === 0) buttons[MIDDLE] = { icon: list.empty }
      if (page > 0) buttons[PREVIOUS] = arrow('menu-previous', page - 1, pages)
      if (page < pages - 1) buttons[NEXT] = arrow('menu-next', page + 1, pages)
      return buttons
    },
  }
}

export const backButton = (player: Player, press: () => void): Button => ({
  icon: { item: 'oak_door', name: player.translate('menu-back') },
  press,
})

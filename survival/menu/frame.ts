import type { Player } from '../player/player.ts'
import { type Button, type Buttons, MENU_WIDTH } from './menu.ts'
import { backButton } from './pages.ts'

const PANE: Button = { icon: { item: 'gray_stained_glass_pane', name: '' } }

/** Panes round the edge of a window, with the way back, if there is one, in the middle of the last row. */
export function frame(player: Player, rows: number, back?: () => void): Buttons {
  const buttons: Record<number, Button> = {}
  const lastRow = (rows - 1) * MENU_WIDTH
  for (let column = 0; column < MENU_WIDTH; column++) buttons[column] = buttons[lastRow + column] = PANE
  for (let start = MENU_WIDTH; start < lastRow; start += MENU_WIDTH) {
    buttons[start] = buttons[start + MENU_WIDTH - 1] = PANE
  }
  if (back) buttons[lastRow + 4] = backButton(player, back)
  return buttons
}

/** A button named by the message `key`, and explained by `<key>-about`. */
export const action = (player: Player, item: string, key: string, press: () => void): Button => ({
  icon: { item, name: player.translate(key), lore: [player.translate(`${key}-about`)] },
  press,
})

/** For a button whose outcome is in the world or in the chat, which a window would cover. */
export const closing = (player: Player, act: () => void) => (): void => {
  player.screen.close()
  act()
}

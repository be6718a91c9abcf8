import type { MessageArgs } from '../../../data/index.ts'
import type { Choices, Page } from '../paint/index.ts'
import type { Button } from './buttons.ts'
import type { Game } from './game.ts'
import type { Host, Sound } from './host.ts'
import { MENU_SOUNDS } from './sounds.ts'

export type ScreenName =
  | 'title'
  | 'difficulty'
  | 'boards'
  | 'saves-full'
  | 'saves'
  | 'save'
  | 'delete'
  | 'ranking'
  | 'help'
  | 'pause'
  | 'end'
  | 'result'

/** Anything on show but the game itself. */
export interface Screen {
  readonly name: ScreenName
  press(button: Button): void
  page(): Page
}

/** What a screen may do with its machine. Screens lie one on another, over the title or over a game. */
export interface Controls {
  readonly host: Host
  /** The message `pang-<key>`. */
  text(key: string, args?: MessageArgs): string
  play(sound: Sound | undefined): void
  open(screen: Screen): void
  close(): void
  /** Closes every screen, and plays. */
  start(game: Game): void
  /** Drops the game and every screen, for the title. */
  home(): void
}

/** A place in a list that wraps round. */
export class Cursor {
  constructor(
    private readonly controls: Controls,
    private readonly count: () => number,
    private place = 0,
  ) {}

  get index(): number {
    return Math.max(Math.min(this.place, this.count() - 1), 0)
  }

  moveTo(index: number): void {
    const count = this.count()
    if (count < 2) return
    this.place = ((index % count) + count) % count
    this.controls.play(MENU_SOUNDS.move)
  }

  /** W and S move, Space accepts the place, and Shift goes back. */
  press(button: Button, accept: (index: number) => void, back = () => this.controls.close()): void {
    if (button === 'up' || button === 'down') this.moveTo(this.index + (button === 'up' ? -1 : 1))
    else if (button === 'fire') {
      this.controls.play(MENU_SOUNDS.accept)
      accept(this.index)
    } else if (button === 'pause') {
      this.controls.play(MENU_SOUNDS.back)
      back()
    }
  }
}

/** Labelled by the message `pang-<key>`. */
export interface Item {
  readonly key: string
  readonly act: () => void
  readonly note?: () => string
}

interface MenuOptions {
  readonly name: ScreenName
  readonly items: readonly Item[]
  readonly page: (choices: Choices) => Page
  /** Closes the menu, unless given. */
  readonly back?: (cursor: Cursor) => void
}

export function menu(controls: Controls, { name, items, page, back }: MenuOptions): Screen {
  const cursor = new Cursor(controls, () => items.length)
  return {
    name,
    press: (button) => cursor.press(button, (index) => items[index]!.act(), back && (() => back(cursor))),
    page: () =>
      page({
        labels: items.map(({ key }) => controls.text(key)),
        cursor: cursor.index,
        note: items[cursor.index]!.note?.() ?? '',
      }),
  }
}

import type { Language } from '../../../data/index.ts'
import { isLost, isOver, STEPS_PER_SECOND, type Run } from '../core/index.ts'
import { Painter, type Page } from '../paint/index.ts'
import { Buttons } from './buttons.ts'
import type { Game } from './game.ts'
import type { Host, MachineKeys, Sound } from './host.ts'
import { pauseScreen } from './pause.ts'
import { rankGame, saveGame } from './records.ts'
import { finish } from './result.ts'
import type { Controls, Screen, ScreenName } from './screen.ts'
import { MENU_SOUNDS } from './sounds.ts'
import { titleScreen } from './title.ts'

/** Further sounds in one tick are dropped. */
const MAX_SOUNDS = 4
/** A result that comes by itself ignores keys for this long, since the player may still be firing. */
const DEAF_TICKS = 10

/** One player's arcade machine. */
export class Machine {
  private readonly buttons = new Buttons()
  private readonly painter = new Painter()
  private readonly sounds: Sound[] = []
  private readonly controls: Controls
  /** The last is on show. With none, the game is. */
  private screens: Screen[]
  private game: Game | undefined
  private page: Page | undefined
  private language: Language | undefined
  private ticks = 0
  private deafUntil = 0

  constructor(private readonly host: Host) {
    this.controls = {
      host,
      text: (key, args) => host.translate(`pang-${key}`, args),
      play: (sound) => {
        if (sound && this.sounds.length < MAX_SOUNDS && !this.sounds.includes(sound)) this.sounds.push(sound)
      },
      open: (screen) => {
        this.screens.push(screen)
        this.buttons.stopRepeating()
      },
      close: () => void this.screens.pop(),
      start: (game) => {
        this.screens = []
        this.game = game
        game.resume()
      },
      home: () => {
        this.screens = [titleScreen(this.controls)]
        this.game = this.page = undefined
      },
    }
    this.screens = [titleScreen(this.controls)]
  }

  /** The game in play, paused or just finished. */
  get run(): Run | undefined {
    return this.game?.run
  }

  /** What is on show. The run takes a step in each tick that begins on `play`; `hold` is the still second after a pause. */
  get screen(): ScreenName | 'play' | 'hold' {
    return this.screens.at(-1)?.name ?? (this.game!.isHeld ? 'hold' : 'play')
  }

  /** Advances a twentieth of a second. The sounds are valid until the next call. */
  tick(keys: MachineKeys): readonly Sound[] {
    this.sounds.length = 0
    this.ticks++
    const button = this.buttons.read(keys)
    const screen = this.screens.at(-1)
    if (!screen) this.play(this.game!, keys, button === 'pause')
    else if (button && this.ticks > this.deafUntil) screen.press(button)
    // Other players change the ranking, so even an untouched page is made anew each second.
    if (!screen || button || this.ticks % STEPS_PER_SECOND === 0) this.page = undefined
    return this.sounds
  }

  /** Opens the pause menu if a game is running, and otherwise does nothing. One with no life left runs no more. */
  pause(): void {
    const { controls, game } = this
    if (game && this.screens.length === 0 && !isLost(game.run)) controls.open(pauseScreen(controls, game))
  }

  /**
   * For a disconnect or any forced leave: saves an unfinished campaign or challenge. One whose last life has just gone is
   * lost, as if the player had stayed. Safe to call twice.
   */
  suspend(): void {
    const { host, game } = this
    if (game?.isSaveable) saveGame(host, game)
    else if (game && isLost(game.run) && !isOver(game.run)) rankGame(host, game)
    this.controls.home()
  }

  /** Fills all 384 x 256 pixels, row by row from the top left, with map colours (base x 4 + shade, never 0 to 3). */
  paint(pixels: Uint8Array): void {
    const language = this.host.language()
    if (language !== this.language) {
      this.language = language
      this.page = undefined
      this.game?.reword()
    }
    const screen = this.screens.at(-1)
    if (screen) this.painter.page(pixels, (this.page ??= screen.page()), this.ticks)
    else this.painter.game(pixels, this.game!, this.game!.effects)
  }

  private play(game: Game, keys: MachineKeys, pauses: boolean): void {
    const { controls } = this
    if (pauses && !isLost(game.run)) {
      controls.play(MENU_SOUNDS.back)
      return this.pause()
    }
    game.tick(keys)
    if (!isOver(game.run)) return
    controls.open(finish(controls, game))
    this.deafUntil = this.ticks + DEAF_TICKS
  }
}

import { boardOf, isLost, isOver, step, type Keys, type Run } from '../core/index.ts'
import { Effects, type Captions, type Scene } from '../paint/index.ts'
import type { Controls } from './screen.ts'
import { comboSoundOf, soundOf, TUNE_STEPS, TUNES } from './sounds.ts'

/** After a pause, the field is shown standing still for this long. */
const HOLD_TICKS = 20

/** A run in a machine, with what is shown and heard around it. */
export class Game implements Scene {
  readonly effects = new Effects()
  private worded: Captions | undefined
  private hold = 0
  /** Space that accepted a menu does not fire until it is pressed again. */
  private isFireBlocked = true

  constructor(
    private readonly controls: Controls,
    readonly id: string,
    public run: Run,
    /** Whether it had entered the ranking before it was resumed. */
    readonly ranked = false,
  ) {}

  get isSaveable(): boolean {
    return this.run.module !== 'quick' && !isOver(this.run) && !isLost(this.run)
  }

  get isHeld(): boolean {
    return this.hold > 0
  }

  get captions(): Captions {
    return (this.worded ??= this.word())
  }

  /** For when the language has changed. */
  reword(): void {
    this.worded = undefined
  }

  /** Gives the player a moment to find the balls before they move again. */
  resume(): void {
    this.hold = this.run.phase === 'playing' ? HOLD_TICKS : 0
    this.isFireBlocked = true
  }

  tick(keys: Keys): void {
    this.isFireBlocked &&= keys.fire
    if (this.hold > 0) return void this.hold--
    const { controls } = this
    const run = (this.run = step(this.run, this.isFireBlocked ? { ...keys, fire: false } : keys))
    if (run.phaseStep === 0) this.reword()
    this.effects.follow(run)
    for (const event of run.events) {
      controls.play(soundOf(event))
      controls.play(comboSoundOf(event))
    }
    if (run.phaseStep % TUNE_STEPS === 0) controls.play(TUNES[run.phase]?.[run.phaseStep / TUNE_STEPS])
  }

  private word(): Captions {
    const { controls } = this
    const { module, difficulty, board } = this.run
    const name = boardOf(board.number).name[controls.host.language()]
    const level = controls.text(`bar-${module}`, {
      board: board.number,
      difficulty: controls.text(difficulty ?? module),
    })
    return { level, name, wind: controls.text('wind'), go: controls.text('go'), banner: this.banner(name) }
  }

  private banner(name: string): Captions['banner'] {
    const { controls } = this
    const { phase, lives, bonus, board } = this.run
    if (phase === 'ready') return { heading: name, line: controls.text('ready') }
    if (phase === 'cleared') return { heading: controls.text('cleared'), line: controls.text('bonus', { bonus }) }
    if (phase !== 'dying') return undefined
    const heading = controls.text(board.clock === 0 ? 'time-up' : 'hit')
    return { heading, line: controls.text('lives-left', { lives }), isBad: true }
  }
}

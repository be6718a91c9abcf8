import type { Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'

/** A question that has had no answer for this long is dropped, so that it cannot swallow a later chat line. */
const ANSWER_MS = 60_000
const CANCEL = /^(anuluj|cancel)$/i

/** `again` asks once more, after an answer that will not do, so that the next line does not go to everyone. */
type Answer = (answer: string, again: () => void) => void

/** Where a player's chat lines go instead of to everyone: to answer a question, or to a channel. Neither outlasts a login. */
export class ChatRouting {
  private readonly questions = new Map<Player, { until: number; key: string; then: Answer }>()
  /** Set it to send a player's lines somewhere else, and delete it to end that. */
  readonly channels = new WeakMap<Player, { readonly name: string; send(message: string): void }>()

  constructor(private readonly sky: Skyblock) {
    sky.ticked.on(() => this.expire())
    sky.travel.moved.on((player) => this.dropQuestion(player))
  }

  /** Closes the player's window and asks the message `key`. `then` gets their next line, trimmed, unless it cancels. */
  ask(player: Player, key: string, then: Answer): void {
    player.screen.close()
    player.say('hint', key)
    player.say('plain', 'question-hint')
    this.questions.set(player, { until: this.sky.realm.clock.now() + ANSWER_MS, key, then })
  }

  isAsking(player: Player): boolean {
    return this.questions.has(player)
  }

  /** For when the player has gone on to something else: a command, or another world. */
  dropQuestion(player: Player): void {
    if (this.questions.delete(player)) player.say('plain', 'question-cancelled')
  }

  /** False if the line is for everyone. `mayChat` is not asked about an answer, which nobody else reads. */
  take(player: Player, message: string, mayChat = () => true): boolean {
    const [question, channel] = [this.questions.get(player), this.channels.get(player)]
    this.questions.delete(player)
    if (!question && !mayChat()) return true
    if (!question) channel?.send(message)
    else if (CANCEL.test(message.trim())) player.say('plain', 'question-cancelled')
    else question.then(message.trim(), () => this.ask(player, question.key, question.then))
    return (question ?? channel) !== undefined
  }

  private expire(): void {
    for (const [player, { until }] of this.questions) {
      if (until > this.sky.realm.clock.now()) continue
      this.questions.delete(player)
      player.say('plain', 'question-expired')
    }
  }
}

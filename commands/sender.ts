import type { MessageArgs, Messages } from '../data/index.ts'
import type { Player, Tone } from '../survival/index.ts'

/** Whoever typed a command. */
export interface Sender {
  readonly name: string
  /** Undefined for the console. */
  readonly player: Player | undefined
  /** 0 to 4, as it is now. */
  readonly operatorLevel: number
  /** True for the console, which need not be told what has been logged. */
  readonly readsLog: boolean
  /** What this sender types before a command. */
  readonly prefix: '/' | ''
  translate(key: string, args?: MessageArgs): string
  /** A click on the line runs `command`, which must be valid in the sender's tree. */
  say(tone: Tone, key: string, args?: MessageArgs, command?: string): void
  /** A click on the line puts `draft` in the chat box. */
  offer(key: string, args: MessageArgs, draft: string): void
}

export function playerSender(player: Player): Sender {
  return {
    name: player.name,
    player,
    get operatorLevel() {
      return player.operatorLevel
    },
    readsLog: false,
    prefix: '/',
    translate: (key, args) => player.translate(key, args),
    say: (tone, key, args, command) => player.say(tone, key, args, command),
    offer(key, args, command) {
      const text = player.translate(key, args)
      player.client.showMessage({ text, click_event: { action: 'suggest_command', command } })
    },
  }
}

/** Reads English and may use every command that needs no body. */
export function consoleSender(messages: Messages, print: (line: string) => void): Sender {
  const translate = (key: string, args?: MessageArgs) => messages.format('en', key, args)
  return {
    name: 'Server',
    player: undefined,
    operatorLevel: 4,
    readsLog: true,
    prefix: '',
    translate,
    // Handlers return what `say` returns, where a value would be taken for a problem.
    say: (_tone, key, args) => void print(translate(key, args)),
    offer: (key, args) => void print(translate(key, args)),
  }
}

/** The console over RCON. */
export function remoteSender(messages: Messages, print: (line: string) => void): Sender {
  return { ...consoleSender(messages, print), name: 'Rcon', readsLog: false }
}

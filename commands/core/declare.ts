/** How a command is declared. Parsing, completion, the client's tree, help and permission all follow from it. */
import type { ArgumentParser, Player } from '../../survival/index.ts'
import type { Pose, World } from '../../world/index.ts'
import type { Sender } from '../sender.ts'
import type { Services } from '../services.ts'
import type { Input } from './input.ts'
import { type Outcome, problem, type Problem } from './outcome.ts'

export interface Context {
  readonly sender: Sender
  /** Where the sender is; for the console, the lobby's spawn. */
  readonly world: World
  readonly origin: Pose
  readonly services: Services
  /** Every top-level command. */
  readonly commands: readonly Command[]
}

/** A text that is not among the messages. */
export type Wording = (reader: Sender) => string

/** One argument. Unless it is a choice of words, usage shows it as the message `argument-<name>`. */
export interface Argument<Name extends string = string, T = unknown> {
  readonly name: Name
  /** In place of that message. */
  readonly label?: Wording
  /** How the client reads it: with one of its own parsers, or as one of some fixed words. */
  readonly shape:
    { readonly parser: ArgumentParser; readonly askServer?: boolean } | { readonly words: readonly string[] }
  /** What the handler gets if the line ends before it. Absent for a required argument. */
  readonly fallback?: { readonly value: T }
  /**
   * Changes nothing in the game. When every form fails, the problem found furthest along the line is the one told, so
   * leave untaken any text that is not even of this kind.
   */
  read(input: Input, context: Context): Outcome<T>
  /** Replacements for `typed`, which runs from the argument's start to the end of the line. */
  suggest(typed: string, context: Context): readonly string[]
}

/** Only optional arguments may follow an optional one. */
export function optional<Name extends string, T>(argument: Argument<Name, T>): Argument<Name, T | undefined>
export function optional<Name extends string, T>(argument: Argument<Name, T>, fallback: NoInfer<T>): Argument<Name, T>
export function optional(argument: Argument, value?: unknown): Argument {
  return { ...argument, fallback: { value } }
}

type Values<Args extends readonly Argument[]> = {
  readonly [Each in Args[number] as Each['name']]: Each extends Argument<string, infer T> ? T : never
}

/** Gets the context and its arguments by name. A problem that it returns is told to the sender. */
type Handler<Call> = (call: Context & Call, services: Services) => Problem | void

/** One way to write a command's arguments. The first form that fits the whole line runs. */
export interface Form {
  readonly args: readonly Argument[]
  readonly playersOnly: boolean
  readonly run: (context: Context, values: Record<string, unknown>) => Problem | void
}

export function form<const Args extends readonly Argument[]>(args: Args, handler: Handler<Values<Args>>): Form {
  return {
    args,
    playersOnly: false,
    run: (context, values) => handler({ ...context, ...(values as Values<Args>) }, context.services),
  }
}

/** A form that needs a body, so not for the console. */
export function playerForm<const Args extends readonly Argument[]>(
  args: Args,
  handler: Handler<Values<Args> & { readonly player: Player }>,
): Form {
  const { run } = form(args, (call, services) => {
    const { player } = call.sender
    return player ? handler({ ...call, player }, services) : problem('command-players-only')
  })
  return { args, playersOnly: true, run }
}

export interface Command {
  readonly name: string
  readonly aliases: readonly string[]
  /** In place of its `help-` message. */
  readonly summary?: Wording
  /** The operator level that it takes, on top of what its parent takes. */
  readonly level: number
  /** True keeps it and its subcommands from running, and has told the sender why. */
  readonly unless?: ((context: Context) => boolean) | undefined
  readonly forms: readonly Form[]
  readonly subcommands: readonly Command[]
}

/**
 * A command or a subcommand, made of forms and further subcommands. Names are in lower case. Its summary is the message
 * `help-<path>`, as in `help-island-create`.
 */
export function command(
  name: string,
  { aliases = [], level = 0, unless }: Partial<Pick<Command, 'aliases' | 'level' | 'unless'>>,
  ...parts: readonly (Form | Command)[]
): Command {
  const forms = parts.filter((part) => 'args' in part)
  return { name, aliases, level, unless, forms, subcommands: parts.filter((part) => 'forms' in part) }
}

import type { CommandNode, Suggestions } from '../survival/index.ts'
import { type AddedCommand, declarationOf } from './added.ts'
import { namesOf } from './core/access.ts'
import { complete } from './core/complete.ts'
import type { Command, Context } from './core/declare.ts'
import { dispatch } from './core/dispatch.ts'
import { treeOf } from './core/tree.ts'
import { COMMANDS } from './handlers/all.ts'
import type { Sender } from './sender.ts'
import type { Services } from './services.ts'

/** Every command of the server. Lines may come with or without their slash. */
export class Commands {
  private readonly trees = new Map<number, readonly CommandNode[]>()
  private all = COMMANDS

  constructor(private readonly services: Services) {}

  /** Whatever is wrong with the line is told to the sender. */
  run(sender: Sender, line: string): void {
    dispatch(line, this.contextOf(sender))
  }

  complete(sender: Sender, line: string): Suggestions {
    return complete(line, this.contextOf(sender))
  }

  /** The same array each time, so that it is encoded once. */
  treeFor(operatorLevel: number): readonly CommandNode[] {
    let tree = this.trees.get(operatorLevel)
    if (!tree) this.trees.set(operatorLevel, (tree = treeOf(this.all, operatorLevel)))
    return tree
  }

  /** Throws if the name is taken. Returns a function that removes it. */
  add(added: AddedCommand): () => void {
    if (this.all.flatMap(namesOf).includes(added.name)) throw new Error(`There is a command /${added.name} already.`)
    const declared = declarationOf(added)
    this.replace([...this.all, declared])
    return () => this.replace(this.all.filter((each) => each !== declared))
  }

  private replace(commands: readonly Command[]): void {
    this.all = commands
    this.trees.clear()
    for (const { client, operatorLevel } of this.services.players.all())
      client.showCommands(this.treeFor(operatorLevel))
  }

  private contextOf(sender: Sender): Context {
    const { services } = this
    const world = sender.player?.world ?? services.skyblock.lobby.world
    const origin = sender.player?.body.pose ?? services.skyblock.lobby.spawn
    return { sender, world, origin, services, commands: this.all }
  }
}

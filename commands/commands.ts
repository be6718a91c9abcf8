import type { CommandNode, Suggestions } from '../survival/index.ts'
import { complete } from './core/complete.ts'
import type { Context } from './core/declare.ts'
import { dispatch } from './core/dispatch.ts'
import { treeOf } from './core/tree.ts'
import { COMMANDS } from './handlers/all.ts'
import type { Sender } from './sender.ts'
import type { Services } from './services.ts'

/** Every command of the server. Lines may come with or without their slash. */
export class Commands {
  private readonly trees = new Map<number, readonly CommandNode[]>()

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
    if (!tree) this.trees.set(operatorLevel, (tree = treeOf(COMMANDS, operatorLevel)))
    return tree
  }

  private contextOf(sender: Sender): Context {
    const { services } = this
    const world = sender.player?.world ?? services.skyblock.lobby.world
    const origin = sender.player?.body.pose ?? services.skyblock.lobby.spawn
    return { sender, world, origin, services, commands: COMMANDS }
  }
}

import type { CommandNode } from '../../survival/index.ts'
import { namesOf } from './access.ts'
import type { Argument, Command } from './declare.ts'

/** The arguments that one form still expects. */
type Tail = readonly Argument[]

const mayEnd = (tails: readonly Tail[]): boolean => tails.some((tail) => tail.every(({ fallback }) => fallback))

/** The client's tree for one operator level. Aliases share their command's children. */
export function treeOf(commands: readonly Command[], operatorLevel: number): CommandNode[] {
  return commands
    .filter(({ level }) => level <= operatorLevel)
    .flatMap((command) => {
      const tails = command.forms.map(({ args }) => args)
      const children = [...treeOf(command.subcommands, operatorLevel), ...argumentNodes(tails)]
      const executable = mayEnd(tails)
      return executable || children.length > 0 ? namesOf(command).map((name) => ({ name, executable, children })) : []
    })
}

/** Brigadier tells children apart by name, so forms that go on with the same name share a node, and its parser. */
function argumentNodes(tails: readonly Tail[]): CommandNode[] {
  const branches = new Map<string, { head: Pick<CommandNode, 'name' | 'parser' | 'askServer'>; tails: Tail[] }>()
  for (const [first, ...tail] of tails) {
    if (!first) continue
    const { name, shape } = first
    for (const head of 'words' in shape ? shape.words.map((word) => ({ name: word })) : [{ name, ...shape }]) {
      if (!branches.has(head.name)) branches.set(head.name, { head, tails: [] })
      branches.get(head.name)!.tails.push(tail)
    }
  }
  return [...branches.values()].map(({ head, tails }) => ({
    ...head,
    executable: mayEnd(tails),
    children: argumentNodes(tails),
  }))
}

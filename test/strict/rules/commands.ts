import { needsSignature, parseCommand } from '../command-tree.ts'
import { isIdentifier, shortId } from '../facts/game.ts'
import { check } from '../violation.ts'

const need = (holds, problem) => check(holds, 'command-tree', problem)

function checkAcyclic(nodes, edgesOf) {
  const finished = new Map()
  const visit = (node) => {
    need(finished.get(node) !== false, `a cycle through "${node.name}"`)
    if (finished.has(node)) return
    finished.set(node, false)
    edgesOf(node).forEach(visit)
    finished.set(node, true)
  }
  nodes.forEach(visit)
}

function checkNode(s, { type, name, children, properties, suggestionType }) {
  need(type, 'a node of type 3')
  need(type !== 'literal' || /^\S+$/.test(name), `the literal "${name}" can never be typed`)
  need(new Set(children.map((child) => child.name)).size === children.length, `"${name}" has two children of one name`)
  need(
    children.every((child) => child.type !== 'root'),
    `a root is a child of "${name}"`,
  )
  need(suggestionType === undefined || isIdentifier(suggestionType), `suggestions from "${suggestionType}"`)
  need(!(properties?.min > properties?.max), `"${name}" has an empty range`)
  const registry = properties?.registry
  need(!registry || s.registry(shortId(registry)), `"${name}" takes entries of the unknown registry ${registry}`)
}

function declareCommands(s, { nodes: sent, rootIndex }) {
  const nodes = sent.map(({ flags, extraNodeData }) => ({
    ...extraNodeData,
    type: ['root', 'literal', 'argument'][flags.command_node_type],
    executable: flags.has_command === 1,
    restricted: flags.allows_restricted === 1,
  }))
  const at = (index) => nodes[index] ?? need(false, `there is no node ${index}`)
  sent.forEach(({ children, redirectNode }, index) => {
    nodes[index].children = children.map(at)
    if (redirectNode !== undefined) nodes[index].redirect = at(redirectNode)
  })
  need(at(rootIndex).type === 'root', `node ${rootIndex} is not a root`)
  for (const node of nodes) checkNode(s, node)
  checkAcyclic(nodes, (node) => node.children)
  checkAcyclic(nodes, (node) => (node.redirect ? [node.redirect] : []))
  s.commandTree = at(rootIndex)
}

function problemWith(s, command) {
  const steps = s.commandTree && parseCommand(s.commandTree, command.replace(/^\//, ''))
  if (!steps) return 'does not parse in the command tree'
  if (steps.some(needsSignature)) return 'needs a signature'
  return steps.some(({ node }) => node.restricted) ? 'is restricted' : undefined
}

/** The tree that allows a command may follow the message in the same tick. */
export function checkClickable(s, command) {
  if (problemWith(s, command)) s.doubtfulCommands.push(command)
}

export const commands = {
  rules: {
    'command-tree': 'a command tree that the client cannot build, or with a node that cannot be used',
    'command-click': 'a clickable command that opens a warning screen instead of running',
    completion: 'suggestions that answer no request, or that replace text outside it',
  },
  state: () => ({ commandTree: undefined, doubtfulCommands: [], completions: new Map() }),
  sent: { tab_complete: (s, { transactionId, text }) => s.completions.set(transactionId, { text }) },
  play: {
    declare_commands: declareCommands,
    tab_complete(s, { transactionId, start, length, matches }) {
      const request = s.completions.get(transactionId)
      check(request, 'completion', `nothing was asked with id ${transactionId}`)
      const inside = start >= 0 && length >= 0 && start + length <= request.text.length
      check(inside, 'completion', `${length} characters from ${start} of "${request.text}"`)
      request.answer = { start, length, matches: matches.map(({ match }) => match) }
    },
  },
  tickEnd(s) {
    for (const command of s.doubtfulCommands.splice(0)) {
      const problem = problemWith(s, command)
      check(!problem, 'command-click', `"${command}" ${problem}`)
    }
  },
}

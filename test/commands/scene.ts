import { Commands } from '../../commands/index.ts'
import { testGame } from '../support/game.ts'

/** Ola is an operator who reads English, on her island. Kuba is an ordinary player who reads Polish, in the lobby. */
export async function scene(options = {}) {
  const game = await testGame({ ...options, settings: { world: { randomTickSpeed: 0, ...options.world } } })
  const ola = await game.owner('Ola')
  const kuba = await game.join('Kuba', { locale: 'pl_pl' })
  await game.console('op Ola')
  ola.messages.length = kuba.messages.length = 0
  /** The replies to a console line, without the audit line. */
  const run = async (line) => (await game.console(line)).filter((logged) => !logged.startsWith('Server ran /'))
  return { game, ola, kuba, run }
}

/** Our tree in the form that the strict client's Brigadier model reads. */
export function clientTree(level) {
  const convert = ({ name, parser, executable, children }) => ({
    ...{ name, executable, children: children.map(convert), type: parser ? 'argument' : 'literal' },
    parser: parser?.type === 'greedy' ? 'brigadier:string' : `minecraft:${parser?.type}`,
    properties: parser?.type === 'greedy' ? 'GREEDY_PHRASE' : parser,
  })
  return { children: new Commands({}).treeFor(level).map(convert) }
}

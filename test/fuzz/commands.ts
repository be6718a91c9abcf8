/** Lines made from the tree of every command, then spoilt: run and completed by an operator, a player and the console. */
import assert from 'node:assert/strict'
import { MAX_MATCHES } from '../../commands/core/complete.ts'
import { consoleSender, playerSender } from '../../commands/index.ts'
import { scene } from '../commands/scene.ts'
import { EDGE_NUMBERS, EDGE_WORDS, mutateText, pick } from './mutate.ts'

const LINES_PER_GAME = 2500
const LINES_PER_TICK = 5
const WORDS = [
  ...['Ola', 'Kuba', '@a', '@s', '@r', '@e', '~ ~ ~', '^ ^ ^1', '1 65 1', '~ ~', '1', '5', '1t', '10m', '2k', 'all'],
  ...['stone', 'zombie', 'speed', '#logs[axis=y]', 'oak_stairs[facing=east,half=top]', 'wyspa:minion/cobblestone/1'],
  `bow[damage=1,!food,lore=["a\\n",{text:'b',bold:1b}],custom_data={a:[I;1,2],b:1.5e2f}]`,
  'chest[container=[{slot:0,item:{id:stone,count:2,components:{rarity:epic}}}]]',
]

export async function commands(random) {
  let game, people, printed
  let count = 0

  function senderOf(who) {
    return who === 'console'
      ? consoleSender(game.messages, (line) => printed.push(line))
      : playerSender(people[who].player)
  }

  const anyoneOut = () => Object.values(people).some(({ player }) => !player)

  /** Lets in again whoever the last lines have put out. A line that waits for the database may take effect meanwhile. */
  async function mend() {
    for (let tries = 0; anyoneOut() || people.Ola.player.operatorLevel === 0; tries++) {
      assert(tries < 5, 'The players cannot be let in again')
      if (anyoneOut()) for (const line of ['whitelist off', 'pardon Ola', 'pardon Kuba']) await game.console(line)
      for (const name of ['Ola', 'Kuba']) if (!people[name].player) people[name] = await game.join(name)
      if (people.Ola.player?.operatorLevel === 0) await game.console('op Ola')
    }
    for (const { client } of Object.values(people))
      client.events.length = client.messages.length = client.texts.length = 0
  }

  function argument(who, line) {
    const { start, matches } = game.parts.commands.complete(senderOf(who), `/${line} `)
    if (matches.length > 0 && start === line.length + 2 && !random.oneIn(3)) return pick(random, matches)
    return pick(random, pick(random, [WORDS, WORDS, EDGE_WORDS, EDGE_NUMBERS]))
  }

  function lineFor(who) {
    const tree = game.parts.commands.treeFor(senderOf(who).operatorLevel)
    let node = random.oneIn(3) ? tree.find(({ name }) => name === 'island') : pick(random, tree)
    let line = node.name
    while (node.children.length > 0 && !(node.executable && random.oneIn(node.children.length + 2))) {
      node = pick(random, node.children)
      line += ` ${node.parser ? argument(who, line) : node.name}`
    }
    return line
  }

  async function close() {
    await mend()
    const again = await game.restart()
    for (const name of ['Ola', 'Kuba']) await again.join(name)
    await again.storage.close()
  }

  return {
    async next() {
      if (count++ % LINES_PER_GAME === 0) {
        if (game) await close()
        const made = await scene({ seed: random.int(1, 1e6), world: { fillLimit: 64 } })
        ;[game, people] = [made.game, { Ola: made.ola, Kuba: made.kuba }]
      }
      await mend()
      const who = pick(random, ['Ola', 'Ola', 'Kuba', 'console'])
      const line = lineFor(who)
      return { who, line: random.oneIn(2) ? line : mutateText(random, line) }
    },
    async feed({ who, line }) {
      printed = []
      const typed = `/${line.slice(0, random.int(0, line.length))}`
      const { start, matches } = game.parts.commands.complete(senderOf(who), typed)
      assert(start >= 1 && start <= typed.length && matches.length <= MAX_MATCHES)
      // A sprint is asked to run for as long as it says, and the test game's ticks always have time.
      game.parts.commands.run(senderOf(who), line)
      if (/sprint/i.test(line)) game.parts.runCommand('tick sprint stop')
      if (count % LINES_PER_TICK === 0) await game.run(1)
      const replies = people[who]?.messages ?? printed
      const unfilled = line.includes('{') ? /undefined|\[object / : /undefined|\[object |\{\$(?!x\})\w+\}/
      assert(!replies.some((reply) => unfilled.test(reply)), replies.join('\n'))
      return (people[who]?.warnings.length ?? 1) === 0
    },
    close,
  }
}

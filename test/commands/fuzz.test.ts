import { expect, test } from 'vitest'
import { MAX_MATCHES } from '../../commands/core/complete.ts'
import { consoleSender, playerSender } from '../../commands/index.ts'
import { Random } from '../../world/index.ts'
import { scene } from './scene.ts'

const LINES = [
  ...['is help 1', 'island create', 'lang pl', 'help is c', 'gamemode creative @a', 'op Kuba', 'deop Kuba', 'list'],
  ...['tp @a ~ ~1 ~ 90 ~', 'tp ^ ^ ^1', 'tp Kuba Ola', 'tick sprint 1t', 'save-all flush', 'give @r stone 2'],
  'setblock ~ ~ ~ oak_stairs[facing=east,half=top] destroy',
  'fill 5 70 5 6 71 6 stone replace #logs[axis=y]',
  `give @s bow[damage=1,!food,lore=["a\\n",{text:'b',bold:1b}],custom_data={a:[I;1,2],b:1.5e2f}] 1`,
  'give Ola chest[container=[{slot:0,item:{id:stone,count:2,components:{rarity:epic}}}]]',
]
const PIECES = [
  ...` []{}:,=!#"'\\~^@.-/;09bł😀\t\u0000\ud800`,
  ...['__proto__', 'constructor', 'minecraft:', 'NaN', '1e999', '9'.repeat(30), '@e[', 'air', '  ', '\\u12'],
]

test('no line makes running or completing throw, and every line gets a well-formed reply', async () => {
  const { game, ola, kuba } = await scene({ world: { fillLimit: 64 } })
  const { commands } = game.parts
  const random = new Random(11)
  const pick = (list) => list[random.int(0, list.length - 1)]
  const printed = []
  const senders = [
    [playerSender(ola.player), ola.messages],
    [playerSender(kuba.player), kuba.messages],
    [consoleSender(game.messages, (line) => printed.push(line)), printed],
  ]
  const silent = []
  for (let i = 0; i < 4000; i++) {
    let line = pick(LINES)
    for (let edits = random.int(0, 3); edits > 0; edits--) {
      const cut = random.int(0, line.length)
      line = line.slice(0, cut) + (random.oneIn(4) ? '' : pick(PIECES)) + line.slice(cut + random.int(0, 3))
    }
    const [sender, replies] = pick(senders)
    const typed = `/${line.slice(0, random.int(0, line.length))}`
    const { start, matches } = commands.complete(sender, typed)
    expect(start >= 1 && start <= typed.length && matches.length <= MAX_MATCHES, typed).toBe(true)

    const before = replies.length
    commands.run(sender, line)
    // A look-up answers later.
    if (replies.length === before) await game.settle()
    if (replies.length === before && /[^\s/]/.test(line)) silent.push(line)
    if (i % 100 === 0) await game.settle()
  }
  expect(silent).toEqual([])
  const all = senders.flatMap(([, replies]) => replies)
  expect(all.filter((reply) => /\{\$\w+\}|undefined|\p{Cc}/u.test(reply))).toEqual([])
  expect(all.filter((reply) => /^(Gave|Dano|Teleported|Changed)/.test(reply)).length).toBeGreaterThan(100)
}, 30_000)

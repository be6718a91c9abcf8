import { ACCESS_MODES, BIOMES, type Editor, TIME_MODES, WEATHER_MODES } from '../../../island/index.ts'
import { readId, unknownId } from '../../arguments/ids.ts'
import * as arg from '../../arguments/index.ts'
import { type Argument, type Command, command, type Context, optional, playerForm } from '../../core/declare.ts'
import { startingWith } from '../../core/matching.ts'
import { ok } from '../../core/outcome.ts'

/** A subcommand without arguments that acts on the sender's island. */
const plain = (name: string, act: (editor: Editor) => void) =>
  command(
    name,
    {},
    playerForm([], ({ player }, { skyblock }) => {
      const editor = skyblock.settings.editor(player)
      if (editor) act(editor)
    }),
  )

/** The same with one argument. */
const taking = <T>(name: string, argument: Argument<string, T>, act: (editor: Editor, value: T) => void) =>
  command(
    name,
    {},
    playerForm([argument as Argument], (call, { skyblock }) => {
      const editor = skyblock.settings.editor(call.player)
      if (editor) act(editor, call[argument.name] as T)
    }),
  )

const toggle = (name: string, option: 'pvp' | 'explosions' | 'mobSpawning') =>
  taking(name, arg.choice('state', ['on', 'off']), (editor, state) => editor.choose(option, state === 'on'))

function ownIsland({ sender, services }: Context) {
  const found = sender.player && services.skyblock.directory.of(sender.player.id, 'player')
  return typeof found === 'object' ? found : undefined
}

/** Left out, it is asked for in the chat. */
const text = (likely: (context: Context) => (string | undefined)[]) =>
  optional({
    ...arg.words('text'),
    shape: { parser: { type: 'greedy' }, askServer: true },
    suggest: (typed, context) =>
      startingWith(
        typed,
        likely(context).filter((each) => each !== undefined),
      ),
  })

const newName = text((context) => [ownIsland(context)?.name])
const newGreeting = text((context) => [
  context.sender.translate('setting-greeting-clear'),
  ownIsland(context)?.greeting,
])
const listed = arg.personName('target', (context) => ownIsland(context)?.whitelist.map(({ name }) => name) ?? [])

const biome: Argument<'biome', string> = {
  name: 'biome',
  shape: { parser: { type: 'greedy' }, askServer: true },
  read(input) {
    const id = readId(input)
    return BIOMES.includes(id) ? ok(id) : unknownId('setting-unknown-biome', id, BIOMES)
  },
  suggest: (typed) => startingWith(typed, BIOMES),
}

export const settingCommands: readonly Command[] = [
  command(
    'settings',
    { aliases: ['config', 'options', 'ustawienia'] },
    playerForm([], ({ player }, { skyblock }) => skyblock.settings.open(player)),
  ),
  taking('name', newName, (editor, typed) => editor.rename(typed)),
  taking('greeting', newGreeting, (editor, typed) => editor.greet(typed)),
  taking('access', arg.choice('mode', ACCESS_MODES), (editor, mode) => editor.choose('access', mode)),
  command(
    'whitelist',
    {},
    taking('add', arg.personName('target'), ({ whitelist }, name) => whitelist.add(name)),
    taking('remove', listed, ({ whitelist }, name) => whitelist.removeNamed(name)),
    plain('list', ({ whitelist }) => whitelist.tell()),
  ),
  taking('biome', biome, (editor, id) => editor.choose('biome', id)),
  plain('sethome', (editor) => editor.setHome()),
  toggle('pvp', 'pvp'),
  toggle('explosions', 'explosions'),
  toggle('mobs', 'mobSpawning'),
  taking('time', arg.choice('mode', TIME_MODES), (editor, mode) => editor.choose('time', mode)),
  taking('weather', arg.choice('mode', WEATHER_MODES), (editor, mode) => editor.choose('weather', mode)),
]

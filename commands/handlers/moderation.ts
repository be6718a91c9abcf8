import { timeText } from '../../island/index.ts'
import * as arg from '../arguments/index.ts'
import { type Command, command, type Context, form, optional } from '../core/declare.ts'
import { excerpt, problem, type Problem } from '../core/outcome.ts'
import type { ListChange, Listed, ListEntry, ListName } from '../services.ts'
import { pageNumber } from './help.ts'

const LEVEL = 3
const ACCOUNT_NAME = /^\w{1,16}$/
const PAGE_SIZE = { player: 10, console: 200 }

const online = ({ services }: Context) =>
  [...services.players.all(), ...services.players.elsewhere()].map(({ name }) => name)
const namesOn = (list: ListName) => (context: Context) =>
  context.services.moderation.entries(list).map(({ name }) => name)

/** Someone who has never played here is known by name alone. */
function identify({ sender, services }: Context, name: string, then: (who: Listed) => void): void {
  services.players.lookUp(name, (found) => {
    // A look-up takes time, in which the sender can lose the right.
    if (sender.operatorLevel >= LEVEL) then(found ?? { name })
  })
}

const reporting =
  ({ sender }: Context, done: () => void) =>
  (change: ListChange) =>
    change.ok ? done() : sender.say('bad', 'lists-failed', { reason: excerpt(change.problem, 400) })

interface Terms {
  readonly targets: readonly string[]
  readonly reason?: string | undefined
  /** In milliseconds. */
  readonly duration?: number
}

/** As in vanilla, adding someone again changes nothing, unless it is to give new terms. */
function add(list: ListName, call: Context & Terms): void {
  const { sender, services, reason, duration } = call
  for (const typed of call.targets) {
    identify(call, typed, (who) => {
      const name = excerpt(who.name)
      if (!who.id && !ACCOUNT_NAME.test(who.name)) return sender.say('bad', 'lists-bad-name', { name })
      const present = services.moderation.entryOf(list, who)
      if (present && !reason && !duration && !present.expires) return sender.say('bad', `${list}-unchanged`, { name })
      const created = services.skyblock.realm.clock.now()
      const entry = { ...who, created, source: sender.name, reason, expires: duration && created + duration }
      services.moderation.put(
        list,
        entry,
        reporting(call, () => announce(list, call, entry)),
      )
    })
  }
}

function announce(list: ListName, { sender, services }: Context, { id, name, expires }: ListEntry): void {
  const until = expires ? timeText(expires) : 'never'
  sender.say('good', `${list}-added`, { name, until })
  if (!id) sender.say('plain', 'lists-name-only', { name })
  if (id && list === 'mutes') {
    const key = expires ? 'mute-yours-until' : 'mute-yours'
    services.post.send({ kind: 'line', to: [id], tone: 'bad', key, args: { until } })
  }
}

function remove(list: ListName, call: Context & Terms): void {
  const { sender, services } = call
  for (const typed of call.targets) {
    identify(call, typed, (who) => {
      const name = excerpt(who.name)
      const done = reporting(call, () => {
        sender.say('good', `${list}-removed`, { name })
        if (who.id && list === 'mutes')
          services.post.send({ kind: 'line', to: [who.id], tone: 'good', key: 'mute-lifted', args: {} })
      })
      services.moderation.remove(list, who, (change) =>
        change === 'absent' ? sender.say('bad', `${list}-absent`, { name }) : done(change),
      )
    })
  }
}

function show(list: ListName, { sender, services, page }: Context & { page: number }): Problem | void {
  const all = services.moderation.entries(list)
  const size = sender.player && list !== 'whitelist' ? PAGE_SIZE.player : PAGE_SIZE.console
  const pages = Math.max(1, Math.ceil(all.length / size))
  if (page > pages) return problem('help-no-such-page', { pages })
  const shown = all.slice((page - 1) * size, page * size)
  const names = shown.map(({ name }) => excerpt(name)).join(', ')
  sender.say('hint', `${list}-list`, { count: all.length, names })
  for (const { name, source, reason, expires } of list === 'whitelist' ? [] : shown) {
    sender.say('plain', `${list}-entry`, {
      name: excerpt(name),
      source: excerpt(source ?? '?'),
      reason: reason ? excerpt(reason, 256) : sender.translate('ban-no-reason'),
      until: expires ? timeText(expires) : 'never',
    })
  }
  if (pages > 1) sender.say('hint', 'lists-page', { page, pages })
}

const turn = (on: boolean) =>
  form([], (call, { moderation }) => {
    const state = on ? 'on' : 'off'
    if (moderation.whitelistOn === on) return problem(`whitelist-already-${state}`)
    moderation.turnWhitelist(
      on,
      reporting(call, () => call.sender.say('good', `whitelist-turned-${state}`)),
    )
  })

const targets = arg.playerNames('targets', online)
const reason = optional(arg.words('reason'))
const duration = arg.duration('duration')
const removing = (list: ListName) => form([arg.playerNames('targets', namesOn(list))], (call) => remove(list, call))
const listing = (list: ListName) => form([pageNumber], (call) => show(list, call))

const kick = form([arg.playersAnywhere('targets'), reason], ({ sender, targets, reason }, { post }) => {
  const to = targets.map(({ id }) => id)
  for (const { name } of targets) sender.say('good', 'kicked', { name })
  post.send({ kind: 'kick', to, reason: reason ?? { translate: 'multiplayer.disconnect.kicked' } })
})

const reload = form([], (call, { moderation }) =>
  moderation.reload(reporting(call, () => call.sender.say('good', 'lists-reloaded'))),
)

export const moderationCommands: readonly Command[] = [
  command('kick', { level: LEVEL }, kick),
  command(
    'ban',
    { level: LEVEL },
    form([targets, reason], (call) => add('bans', call)),
  ),
  command(
    'tempban',
    { level: LEVEL },
    form([targets, duration, reason], (call) => add('bans', call)),
  ),
  command('pardon', { level: LEVEL, aliases: ['unban'] }, removing('bans')),
  command(
    'banlist',
    { level: LEVEL },
    listing('bans'),
    form([arg.choice('which', ['players']), pageNumber], (call) => show('bans', call)),
  ),
  command(
    'mute',
    { level: LEVEL },
    form([targets, reason], (call) => add('mutes', call)),
  ),
  command(
    'tempmute',
    { level: LEVEL },
    form([targets, duration, reason], (call) => add('mutes', call)),
  ),
  command('unmute', { level: LEVEL }, removing('mutes')),
  command('mutelist', { level: LEVEL }, listing('mutes')),
  command(
    'whitelist',
    { level: LEVEL },
    command('on', {}, turn(true)),
    command('off', {}, turn(false)),
    command('list', {}, listing('whitelist')),
    command(
      'add',
      {},
      form([targets], (call) => add('whitelist', call)),
    ),
    command('remove', {}, removing('whitelist')),
    command('reload', {}, reload),
  ),
]

import type { Identity, ListChange, Listed, ListEntry, ListName } from '../../commands/index.ts'
import type { Player } from '../../survival/index.ts'
import type { Text } from '../../world/index.ts'
import { keyOf, type PlayerLists, writeDate } from '../lists/index.ts'
import type { Log } from '../log.ts'
import type { Operators } from '../operators.ts'
import { type Settings, SettingsError } from '../settings/index.ts'
import type { Post } from './post.ts'
import type { Roster } from './roster.ts'
import type { Tasks } from './tasks.ts'

const LISTS: readonly ListName[] = ['bans', 'whitelist', 'mutes']
const NOT_WHITELISTED = { translate: 'multiplayer.disconnect.not_whitelisted' }

type Then = (change: ListChange) => void

export interface ModerationOptions {
  readonly lists: PlayerLists
  readonly operators: Operators
  readonly settings: Pick<Settings['server'], 'onlineMode' | 'enforceWhitelist'>
  readonly roster: Roster
  readonly post: Post
  readonly tasks: Tasks
  readonly log: Log
}

/** In the client's own words, since its language is not known at login. */
function banText({ reason, expires }: ListEntry): Text {
  const key = 'multiplayer.disconnect.banned'
  const extra = expires === undefined ? [] : [{ translate: `${key}.expiration`, with: [writeDate(expires)] }]
  return { translate: `${key}.reason`, with: [reason ?? { translate: `${key}.reason.default` }], extra }
}

/** Who may join, stay and speak. */
export class Moderation {
  constructor(private readonly options: ModerationOptions) {}

  get whitelistOn(): boolean {
    return this.options.lists.whitelistOn
  }

  entries(list: ListName): readonly ListEntry[] {
    return this.options.lists.entries(list)
  }

  /** In offline mode a name is all there is to an account, so it counts whatever id the entry has. */
  entryOf(list: ListName, who: Listed): ListEntry | undefined {
    const { lists, settings } = this.options
    const own = lists.get(list, keyOf(who))
    if (own) return own
    return settings.onlineMode ? lists.get(list, keyOf({ name: who.name })) : lists.named(list, who.name)[0]
  }

  /** Why someone may not come in, if so. */
  refusalOf(who: Identity): Text | undefined {
    const ban = this.entryOf('bans', who)
    if (ban) return banText(ban)
    return this.passesWhitelist(who) ? undefined : NOT_WHITELISTED
  }

  /** Someone has proved who they are, so entries that had only their name follow their id from now on. */
  recognise({ id, name }: Identity): void {
    const { lists, tasks, log } = this.options
    for (const list of LISTS) {
      if (!lists.get(list, keyOf({ name }))) continue
      tasks.whenDone(lists.bind(list, { id, name }), (outcome) => {
        if (!outcome.ok) log.warn(`${name} stays listed by name alone. ${(outcome.error as Error).message}`)
      })
    }
  }

  mayChat(player: Player): boolean {
    const mute = this.entryOf('mutes', player)
    if (!mute) return true
    const { expires, reason } = mute
    if (expires === undefined) player.say('bad', 'mute-yours')
    else player.say('bad', 'mute-yours-until', { until: writeDate(expires) })
    if (reason) player.say('plain', 'mute-reason', { reason })
    return false
  }

  put(list: ListName, entry: ListEntry, then: Then): void {
    // An entry that is there under another key, such as a name alone, is the one to replace.
    const { id, name } = this.entryOf(list, entry) ?? entry
    this.follow(this.options.lists.put(list, { ...entry, id, name }), then)
  }

  remove(list: ListName, who: Listed, then: (change: ListChange | 'absent') => void): void {
    const { lists, settings } = this.options
    const own = lists.get(list, keyOf(who))
    // A list may hold a name that has since passed to someone else. That entry goes only if nobody else is meant.
    const named = lists.named(list, who.name).filter(({ id }) => !own || !id || !settings.onlineMode)
    const keys = [...(own ? [own] : []), ...named].map(keyOf)
    if (keys.length === 0) then('absent')
    else this.follow(lists.remove(list, keys), then)
  }

  turnWhitelist(on: boolean, then: Then): void {
    this.follow(this.options.lists.turnWhitelist(on), then)
  }

  reload(then: Then): void {
    this.follow(this.options.lists.reload(), then)
  }

  /** Kicks those who may no longer be here. */
  enforce(): void {
    const { roster, settings, post } = this.options
    for (const player of roster.all()) {
      const reason = player.client.connected ? this.refusalOf(player) : undefined
      if (!reason || (reason === NOT_WHITELISTED && !settings.enforceWhitelist)) continue
      post.send({ kind: 'kick', to: [player.id], reason })
    }
  }

  private passesWhitelist(who: Identity): boolean {
    return !this.whitelistOn || this.options.operators.levelOf(who.id) > 0 || !!this.entryOf('whitelist', who)
  }

  private follow(work: Promise<void>, then: Then): void {
    const { tasks, log } = this.options
    tasks.whenDone(work, (outcome) => {
      // A change that failed may still have brought in edits that were made by hand.
      this.enforce()
      if (outcome.ok) return then({ ok: true })
      const err = outcome.error as Error
      if (!(err instanceof SettingsError)) log.error({ err }, 'A list of players could not be changed')
      then({ ok: false, problem: err.message })
    })
  }
}

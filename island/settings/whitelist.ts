import { folded, type Person } from '../ports.ts'
import { isOnTeam, lists } from '../protection/roles.ts'
import type { Editor } from './editor.ts'

/** A longer answer is no player's name, and is cut before it is quoted. */
const MAX_QUOTED = 48

/** Those who may enter an island, besides its team, while its access mode is `whitelist`. */
export class Whitelist {
  constructor(private readonly editor: Editor) {}

  /** Without a name, it is asked for in the chat. `then` runs after a change. */
  add(typed?: string, then?: () => void, again?: () => void): void {
    const { editor } = this
    const { sky, player } = editor
    if (!editor.decidesAccess()) return
    if (typed === undefined)
      return sky.chat.ask(player, 'guestlist-question', (name, retry) => this.add(name, then, retry))
    const name = [...typed].slice(0, MAX_QUOTED).join('')
    sky.realm.findPlayer(name, (person) => {
      if (!editor.decidesAccess()) return
      if (!person) player.say('bad', 'visit-unknown-player', { name })
      if (!person) return again?.()
      const limit = sky.realm.settings.teams.listLimit
      const obstacle = this.obstacleTo(person, limit)
      if (obstacle) return player.say('bad', obstacle, { name: person.name, limit })
      const { access } = sky.directory.update(editor.record, ({ whitelist }) => ({ whitelist: [...whitelist, person] }))
      player.say('good', 'guestlist-added', { name: person.name })
      if (access !== 'whitelist') player.say('hint', 'guestlist-unused', {}, '/island access whitelist')
      then?.()
    })
  }

  /** Whoever has that name now, if they are listed, or else whoever was listed under it. */
  removeNamed(name: string): void {
    const { editor } = this
    if (!editor.decidesAccess()) return
    editor.sky.realm.findPlayer(name, (person) => {
      if (!editor.decidesAccess()) return
      const { whitelist } = editor.record
      const listed =
        person && lists(whitelist, person.id) ? person : whitelist.find((each) => folded(each.name) === folded(name))
      if (listed) this.remove(listed)
      else editor.player.say('bad', 'guestlist-not-listed', { name })
    })
  }

  remove({ id, name }: Person): void {
    const { editor } = this
    const { sky, player, record } = editor
    if (!editor.decidesAccess()) return
    if (!lists(record.whitelist, id)) return player.say('bad', 'guestlist-not-listed', { name })
    sky.directory.update(record, ({ whitelist }) => ({ whitelist: whitelist.filter((each) => each.id !== id) }))
    player.say('good', 'guestlist-removed', { name })
  }

  tell(): void {
    if (!this.editor.decidesAccess()) return
    const { player, record } = this.editor
    const names = record.whitelist.map(({ name }) => name)
    if (names.length === 0) player.say('plain', 'guestlist-empty')
    else player.say('plain', 'guestlist-names', { count: names.length, names: names.join(', ') })
  }

  private obstacleTo({ id }: Person, limit: number): string | undefined {
    const { record } = this.editor
    if (isOnTeam(record, id)) return 'guestlist-on-team'
    if (lists(record.whitelist, id)) return 'guestlist-already'
    if (lists(record.bans, id)) return 'guestlist-banned'
    return record.whitelist.length >= limit ? 'guestlist-full' : undefined
  }
}

import type { Player } from '../../survival/index.ts'
import { blockPosOf } from '../../world/index.ts'
import type { IslandRecord } from '../ports.ts'
import { inBuildArea } from '../protection/island-policy.ts'
import { can, isOnTeam } from '../protection/roles.ts'
import type { Skyblock } from '../skyblock.ts'
import { tidied } from '../talk/text.ts'
import { canStand } from '../travel/safe-spot.ts'
import { biomeName } from '../visits/figures.ts'
import { Whitelist } from './whitelist.ts'

/** In characters. */
const MAX_NAME = 32
const MAX_GREETING = 128
const CLEAR = /^(usuń|usun|clear)$/i

/** The settings that take one of a few values. */
export type Option = 'access' | 'biome' | 'pvp' | 'explosions' | 'mobSpawning' | 'time' | 'weather'

/** One player's hold on one island's settings. It may be kept: every change checks their right to it afresh. */
export class Editor {
  readonly whitelist = new Whitelist(this)

  constructor(
    readonly sky: Skyblock,
    readonly player: Player,
    private readonly island: IslandRecord,
  ) {}

  get record(): IslandRecord {
    return this.sky.directory.byId(this.island.id) ?? { ...this.island, status: 'deleted' }
  }

  get mayView(): boolean {
    return this.record.status === 'ready' && isOnTeam(this.record, this.player.id)
  }

  get mayChange(): boolean {
    return this.mayView && can(this.record, this.player.id, 'settings')
  }

  /** Like `mayChange`, but the player is told why not. */
  permitted(): boolean {
    const { sky, player, record } = this
    if (!sky.isOnline(player)) return false
    if (!this.mayView) player.say('bad', record.status === 'ready' ? 'setting-not-on-team' : 'access-gone')
    return this.mayView && sky.permits(player, record, 'settings')
  }

  /** Like `permitted`, for the access mode and the whitelist, which a society's island does not have. */
  decidesAccess(): boolean {
    if (this.record.kind === 'player') return this.permitted()
    this.player.say('bad', 'setting-members-only')
    return false
  }

  /** Without a text, it is asked for in the chat. `then` runs after a change. */
  rename(typed?: string, then?: () => void, again?: () => void): void {
    if (!this.permitted()) return
    const { sky, player } = this
    if (typed === undefined)
      return sky.chat.ask(player, 'setting-name-question', (text, retry) => this.rename(text, then, retry))
    const name = tidied(typed)
    if (!this.fits(name, MAX_NAME)) return again?.()
    sky.directory.update(this.island, () => ({ name }))
    player.say('good', 'setting-changed', { setting: player.translate('setting-name'), value: name })
    then?.()
  }

  /** As `rename`. The word "clear" or "usuń" brings back the usual greeting. */
  greet(typed?: string, then?: () => void, again?: () => void): void {
    if (!this.permitted()) return
    const { sky, player } = this
    if (typed === undefined)
      return sky.chat.ask(player, 'setting-greeting-question', (text, retry) => this.greet(text, then, retry))
    const value = tidied(typed)
    if (!this.fits(value, MAX_GREETING)) return again?.()
    const clears = CLEAR.test(value)
    sky.directory.update(this.island, () => ({ greeting: clears ? undefined : value }))
    if (clears) player.say('good', 'setting-greeting-cleared')
    else player.say('good', 'setting-changed', { setting: player.translate('setting-greeting'), value })
    then?.()
  }

  /** A biome must be one of `BIOMES`. */
  choose<Key extends Option>(option: Key, value: IslandRecord[Key]): void {
    if (!(option === 'access' ? this.decidesAccess() : this.permitted())) return
    const { sky, player } = this
    if (this.record[option] !== value) sky.directory.update(this.island, () => ({ [option]: value }))
    const setting = player.translate(`setting-${option}`)
    player.say('good', 'setting-changed', { setting, value: this.nameOf(option, value) })
  }

  nameOf(option: Option, value: string | boolean): string {
    if (typeof value === 'boolean') return this.player.translate(value ? 'setting-on' : 'setting-off')
    return option === 'biome' ? biomeName(this.player, value) : this.player.translate(`setting-${option}-${value}`)
  }

  /** Makes the spot where the player stands, and the way that they face, the island's spawn. */
  setHome(): void {
    if (!this.permitted()) return
    const { sky, player, record } = this
    const { world } = player
    const spawn = player.body.pose
    if (sky.loaded.of(world)?.record.id !== record.id) return player.say('bad', 'setting-home-elsewhere')
    if (world.dimension.name !== 'overworld') return player.say('bad', 'setting-home-overworld')
    if (!inBuildArea(blockPosOf(spawn), record.size)) return player.say('bad', 'refusal-outside-build-area')
    if (!canStand(world, spawn)) return player.say('bad', 'setting-home-unsafe')
    sky.directory.update(record, () => ({ spawn }))
    player.say('good', 'setting-home-set')
  }

  private fits(text: string, limit: number): boolean {
    const fits = text !== '' && [...text].length <= limit
    if (!fits) this.player.say('bad', 'setting-bad-length', { limit })
    return fits
  }
}

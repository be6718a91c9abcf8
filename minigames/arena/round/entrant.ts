import { LANGUAGES, type MessageArgs } from '../../../data/index.ts'
import { type Game, type LentItem, lentPicture, Player, shownAs } from '../../../survival/index.ts'
import { type ItemStack, type Pose, stackOf, withComponent, type World } from '../../../world/index.ts'
import type { Score } from '../score.ts'
import type { Referee } from './referee.ts'

/** A hotbar item that works as a button. `key` names its message. */
export interface Tool {
  readonly item: string
  readonly key: string
  readonly args?: MessageArgs
  use(): void
}

/** A piece of a kit, which never wears out. */
export function gear(item: string, enchantments?: Readonly<Record<string, number>>): ItemStack {
  return withComponent(withComponent(stackOf(item), 'unbreakable', {}), 'enchantments', enchantments)
}

/** Someone in a round. */
export class Entrant {
  /** Their double: all that a game ever touches. It starts with nothing, and ends with the round. */
  readonly player: Player
  /** One who is `done` keeps their score even if they leave; one who leaves while playing has `forfeited`. */
  state: 'waiting' | 'playing' | 'done' | 'forfeited' = 'waiting'
  score: Score = []
  referee: Referee | undefined
  ticksDead = 0

  constructor(
    readonly original: Player,
    readonly seat: number,
    { game, world, pose }: { game: Game; world: World; pose: Pose },
  ) {
    const { id, name, client, chosenLanguage: language } = original
    const empty = { inventory: [], loose: [], heldSlot: 0, flying: false, lastSeen: 0 }
    const record = { id, name, language, worldId: world.id, pose, gameMode: 'adventure' as const, ...empty }
    this.player = new Player(game, client, world, record, undefined, original)
  }

  /** Whether their client still plays the double. Once it does not, nothing may be shown through `player`. */
  get present(): boolean {
    return this.original.double === this.player
  }

  put(pose: Pose): void {
    this.player.teleport(pose)
    this.referee?.reset()
  }

  /** Replaces all that they have, by inventory slot. */
  equip(kit: Readonly<Record<number, ItemStack>>): void {
    const { inventory, screen } = this.player
    screen.putAway()
    this.offer({})
    for (let slot = 0; slot < inventory.save().inventory.length; slot++) inventory.set(slot, kit[slot] ?? null)
  }

  /** Replaces their buttons, by hotbar slot. */
  offer(tools: Readonly<Record<number, Tool | undefined>>): void {
    const { game, inventory } = this.player
    const lent = new Map<number, LentItem>()
    for (const [slot, tool] of Object.entries(tools)) {
      if (!tool) continue
      const looks = LANGUAGES.map((language) => {
        const t = (key: string) => game.messages.format(language, key, tool.args)
        return [language, lentPicture(shownAs({ item: tool.item, name: t(tool.key), hint: t('arena-tool-hint') }))]
      })
      lent.set(Number(slot), { looks: Object.fromEntries(looks) as LentItem['looks'], use: () => tool.use() })
    }
    inventory.lend(lent)
  }

  /** A line above the hotbar. */
  hint(key: string, args?: MessageArgs, color = 'yellow'): void {
    this.player.client.showActionBar({ text: this.player.translate(key, args), color })
  }

  /** Large, in the middle of the screen. */
  headline(title: string, subtitle = '', color = 'gold'): void {
    this.player.client.showTitle({ text: title, color, bold: true }, { text: subtitle, color: 'white' })
  }

  /** For their ears alone. */
  chime(sound: string, pitch = 1): void {
    const { client, body } = this.player
    client.see({ kind: 'sound', sound, category: 'master', at: body.eyes, volume: 0.8, pitch })
  }
}

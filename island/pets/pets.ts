import { z } from 'zod'
import { customItemId } from '../../recipes/index.ts'
import { type ItemUse, openMenu, type Player } from '../../survival/index.ts'
import { ADMIN, ALLOWED, refuse, type Verdict } from '../../world/index.ts'
import { type IslandRecord, isLive, teamOf } from '../ports.ts'
import { countCarried } from '../progression/goods.ts'
import type { Skyblock } from '../skyblock.ts'
import { teamHere } from '../teams/voice.ts'
import { Companion } from './companion.ts'
import { PET_ITEM, type PetKind, PETS } from './data.ts'
import { petMenu } from './menu.ts'

const ids = z.array(z.string()).default([])

/** Which pets each player has, and the one that is out. */
export class Pets {
  private readonly kept
  /** Those of an island's team who have a pet, so that its points need no offline account. */
  private readonly keepers
  private readonly companions = new Map<Player, Companion>()

  constructor(private readonly sky: Skyblock) {
    this.kept = sky.accounts.section('pets', z.object({ owned: ids, out: z.string().nullable().default(null) }))
    this.keepers = sky.directory.section('pets', z.object({ ids }))
    sky.items.handle(PET_ITEM, { use: (use) => this.adopt(use) })
    sky.rewards.lessons.teach(PET_ITEM, (player, id) => this.add(player, id))
    sky.joined.on((player) => this.refresh(player))
    sky.travel.moved.on((player, _from, to) => (to ? this.enrol(player) : this.dismiss(player)))
    sky.reloaded.on(() => sky.eachPlayer((player) => this.refresh(player)))
    sky.directory.changed.on((before, after) => {
      if (before.members === after.members && before.status === after.status) return
      for (const player of teamHere(sky.realm, after)) this.enrol(player)
    })
    // Not every change of world is a journey: a restore replaces the world underfoot.
    const follow = (player: Player) => this.companions.get(player)?.world !== player.world && this.refresh(player)
    sky.ticked.on(() => sky.eachPlayer(follow, this.companions.keys()))
  }

  get kinds(): ReadonlyMap<string, PetKind> {
    return this.sky.realm.progression.of(PETS)
  }

  /** The ids of their pets, and of the one that is out. */
  of(player: Player): { readonly owned: readonly string[]; readonly out: string | null } {
    return this.kept.of(player.id)
  }

  /** Whether that pet's item would be of no use to the player, who has the pet or carries one such item. */
  isSpare(player: Player, item: string): boolean {
    return this.of(player).owned.includes(item.slice(PET_ITEM.length)) || countCarried(player, item) > 0
  }

  ownersOn(record: IslandRecord): number {
    return teamOf(record).filter(({ id }) => this.keepers.of(record).ids.includes(id)).length
  }

  open(player: Player): void {
    openMenu(player, petMenu(this, player))
  }

  /** It takes the place of the one that is out. */
  call(player: Player, id: string): void {
    const kind = this.kinds.get(id)
    if (!kind || !this.of(player).owned.includes(id)) return player.say('bad', 'pet-not-owned', {}, '/pet')
    this.kept.update(player.id, () => ({ out: id }))
    this.refresh(player)
    player.say('good', 'pet-called', { pet: kind.name[player.language] })
  }

  sendAway(player: Player): void {
    player.say('plain', this.of(player).out ? 'pet-sent-away' : 'pet-none-out')
    this.kept.update(player.id, () => ({ out: null }))
    this.refresh(player)
  }

  private adopt({ player, hand, stack }: ItemUse): Verdict {
    const id = customItemId(stack)!.slice(PET_ITEM.length)
    if (!this.kinds.has(id)) return refuse('pet-unknown')
    if (!this.add(player, id)) return refuse('pet-owned')
    player.inventory.consumeHeld(hand)
    this.call(player, id)
    return ALLOWED
  }

  /** Whether it is a pet that they did not have. */
  private add(player: Player, id: string): boolean {
    if (!this.kinds.has(id) || this.of(player).owned.includes(id)) return false
    this.kept.update(player.id, ({ owned }) => ({ owned: [...owned, id] }))
    this.enrol(player)
    player.world.playSound('entity.player.levelup', player.body.position, { category: 'player', pitch: 1.5 })
    return true
  }

  /** Notes on the player's islands that they have a pet. */
  private enrol({ id }: Player): void {
    if (this.kept.of(id).owned.length === 0) return
    for (const record of [this.sky.directory.of(id, 'player'), this.sky.directory.of(id, 'society')]) {
      if (typeof record === 'string' || !isLive(record) || this.keepers.of(record).ids.includes(id)) continue
      const team = teamOf(record).map((member) => member.id)
      this.keepers.update(record, (now) => ({ ids: [...now.ids.filter((each) => team.includes(each)), id] }))
      this.sky.points.helpersChanged(record)
    }
  }

  private refresh(player: Player): void {
    const kind = this.kinds.get(this.of(player).out ?? '')
    this.dismiss(player)
    player.setPerks('pet', kind?.bonus)
    if (!kind) return
    const companion = new Companion(this.sky, player, kind)
    player.world.edit(ADMIN, (edit) => edit.spawn(companion))
    this.companions.set(player, companion)
  }

  private dismiss(player: Player): void {
    const companion = this.companions.get(player)
    companion?.world.edit(ADMIN, (edit) => edit.despawn(companion))
    this.companions.delete(player)
  }
}

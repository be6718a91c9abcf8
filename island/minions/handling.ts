import type { Deed, Player } from '../../survival/index.ts'
import { ALLOWED, below, distanceSquared, refuse, stackOf, type Verdict } from '../../world/index.ts'
import { countCarried, goodsId, takeCarried } from '../progression/goods.ts'
import type { Skyblock } from '../skyblock.ts'
import { mayPlace, mayUse } from './access.ts'
import type { Crew } from './crew.ts'
import { type MinionData, MINIONS, type MinionType } from './data.ts'
import { fuelsOf, minionId, type Upgrade, upgradeId, UPGRADES } from './items.ts'
import type { Minion } from './minion.ts'
import { formsOf, fundsOf, pay } from './paying.ts'
import { sparkle } from './show.ts'
import type { Pairs } from './slots.ts'
import { MAX_FUEL, type MinionState, restocked, storedIn, wholeItems } from './state.ts'
import { numeral, priceOf, TIERS, typeNamed } from './tiers.ts'

const REACH = 8

/** The one in their hand if it is among these, and otherwise the first of these that they have. */
const firstCarried = (player: Player, ids: readonly string[]): string | undefined =>
  ids.find((id) => id === goodsId(player.inventory.held())) ?? ids.find((id) => countCarried(player, id) > 0)

/** What one player can do to one minion. Each deed is done within a tick, whole or not at all. */
export class Handling {
  constructor(
    readonly sky: Skyblock,
    private readonly pairs: Pairs,
    readonly crew: Crew,
    readonly minion: Minion,
    readonly player: Player,
  ) {}

  get data(): MinionData {
    return this.sky.realm.progression.of(MINIONS)
  }

  get state(): MinionState {
    return this.minion.state
  }

  get type(): MinionType | undefined {
    return typeNamed(this.data, this.state.type)
  }

  get name(): string {
    return `${this.type?.name[this.player.language] ?? this.state.type} ${numeral(this.state.tier)}`
  }

  /** The minion is still there, and the player is by it and has the right. */
  get possible(): boolean {
    const { sky, player, minion, crew } = this
    const near = distanceSquared(player.body.position, minion.position) <= REACH ** 2
    const present = crew.at(player.world, minion.cell) === minion
    return near && present && player.gameMode !== 'spectator' && mayUse(sky, player, crew.island).ok
  }

  /** The upgrades that would change something for this type. */
  get useful(): Upgrade[] {
    const { smelter, compactor } = this.data
    const products = Object.keys(this.type?.makes ?? {})
    const helps = {
      smelter: (item: string) => item in smelter,
      compactor: (item: string) => item in compactor || (smelter[item] ?? item) in compactor,
      auto_seller: () => true,
    }
    return UPGRADES.filter((upgrade) => products.some(helps[upgrade]))
  }

  /** What a click on an empty slot would put in. */
  get nextUpgrade(): Upgrade | undefined {
    const missing = this.useful.filter((upgrade) => !this.state.upgrades.includes(upgrade))
    const id = firstCarried(this.player, missing.map(upgradeId))
    return missing.find((upgrade) => upgradeId(upgrade) === id)
  }

  get nextFuel(): string | undefined {
    const { fuel } = this.state
    return firstCarried(this.player, fuel ? [fuel.id] : [...fuelsOf(this.data).keys()])
  }

  /** The work up to now is done as things were before the deed. */
  do(deed: () => Verdict): void {
    if (!this.possible) return
    this.crew.settle()
    this.player.accept(deed())
    this.crew.settle()
  }

  /** As much of it as there is, and as fits. */
  collect(wanted: readonly (readonly [item: string, count: number])[] = storedIn(this.state)): Verdict {
    const { inventory } = this.player
    const offered = wanted.map(([item, count]) => stackOf(item, Math.min(count, wholeItems(this.state.stock[item]))))
    if (offered.every(({ count }) => count === 0)) return refuse('minion-empty')
    const taken = offered.map((stack) => [stack.item, (inventory.add(stack)?.count ?? 0) - stack.count] as const)
    const total = taken.reduce((sum, [, change]) => sum - change, 0)
    if (total === 0) return refuse('minion-no-room')
    this.change(restocked(this.state, taken), 'entity.item.pickup')
    this.report('collect-minion', total)
    return ALLOWED
  }

  addFuel(most: number): Verdict {
    const [id, present] = [this.nextFuel, this.state.fuel?.count ?? 0]
    if (!id) return refuse('minion-no-fuel')
    if (present === MAX_FUEL) return refuse('minion-fuel-full')
    const count = present + takeCarried(this.player, id, Math.min(most, MAX_FUEL - present))
    return this.change({ fuel: { id, count } }, 'item.firecharge.use')
  }

  /** The piece that is lit burns on. */
  takeFuel(): Verdict {
    const { fuel } = this.state
    if (!fuel) return ALLOWED
    const left = this.player.inventory.add(this.sky.items.stack(fuel.id, fuel.count))?.count ?? 0
    if (left === fuel.count) return refuse('minion-no-room')
    return this.change({ fuel: left > 0 ? { ...fuel, count: left } : null }, 'entity.item.pickup')
  }

  fit(slot: 0 | 1): Verdict {
    const upgrade = this.nextUpgrade
    if (this.state.upgrades[slot]) return ALLOWED
    if (!upgrade) return refuse('minion-no-upgrade')
    takeCarried(this.player, upgradeId(upgrade), 1)
    return this.change(this.withUpgrade(slot, upgrade), 'block.smithing_table.use')
  }

  unfit(slot: 0 | 1): Verdict {
    const upgrade = this.state.upgrades[slot]
    if (!upgrade) return ALLOWED
    if (this.player.inventory.add(this.sky.items.stack(upgradeId(upgrade)))) return refuse('minion-no-room')
    return this.change(this.withUpgrade(slot, null), 'entity.item.pickup')
  }

  /** Only to the next tier. */
  raiseTo(tier: number): Verdict {
    const { data, type, state, player, crew } = this
    if (!type || tier !== state.tier + 1 || tier > TIERS) return ALLOWED
    const [forms, price] = [formsOf(data, type), priceOf(data, type, tier)]
    if (fundsOf(player, state, forms) < price) return refuse('minion-cannot-pay')
    this.change({ ...pay(player, state, forms, price), tier }, 'entity.player.levelup')
    sparkle(player.world, 'happy_villager', below(this.minion.cell), 20)
    player.say('good', 'minion-upgraded', { name: this.name })
    this.pairs.add(player, this.state)
    this.sky.points.helpersChanged(crew.island.record)
    this.report('upgrade-minion')
    return ALLOWED
  }

  /** With all that is in it, or not at all. */
  pickUp(): Verdict {
    const { sky, state, player, crew, minion } = this
    const allowed = mayPlace(sky, player, crew.island)
    if (!allowed.ok) return allowed.reason === 'minion-own-island' ? refuse('minion-cannot-place') : allowed
    const stored = storedIn(state)
    const contents = [
      sky.items.stack(minionId(state)),
      ...state.upgrades.flatMap((upgrade) => (upgrade ? sky.items.stack(upgradeId(upgrade)) : [])),
      ...(state.fuel ? [sky.items.stack(state.fuel.id, state.fuel.count)] : []),
      ...stored.map(([item, count]) => stackOf(item, count)),
    ]
    const trial = player.inventory.copy()
    if (contents.some((stack) => trial.add(stack))) return refuse('minion-too-much')
    player.inventory.adopt(trial)
    crew.remove(minion)
    player.world.playSound('entity.armor_stand.break', minion.position, { category: 'neutral' })
    sparkle(player.world, 'poof', below(minion.cell), 8)
    player.say('good', 'minion-picked-up', { name: this.name })
    sky.points.helpersChanged(crew.island.record)
    const total = stored.reduce((sum, [, count]) => sum + count, 0)
    if (total > 0) this.report('collect-minion', total)
    return ALLOWED
  }

  report(deed: Deed['deed'], count = 1): void {
    const { player } = this
    if (player.gameMode !== 'creative') player.game.report({ kind: 'deed', deed, player, what: this.state.type, count })
  }

  private withUpgrade(slot: 0 | 1, upgrade: Upgrade | null): Partial<MinionState> {
    const [first, second] = this.state.upgrades
    return { upgrades: slot === 0 ? [upgrade, second] : [first, upgrade] }
  }

  private change(changes: Partial<MinionState>, sound: string): Verdict {
    this.crew.update(this.minion, { ...this.state, ...changes })
    this.player.world.playSound(sound, this.minion.position, { category: 'neutral', volume: 0.4 })
    return ALLOWED
  }
}

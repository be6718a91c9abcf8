import { customItemId } from '../../recipes/index.ts'
import { type ItemBehaviour, type Player, useUp } from '../../survival/index.ts'
import {
  type Action,
  ALLOWED,
  below,
  beside,
  type BlockPos,
  refuse,
  TICKS_PER_SECOND,
  type Verdict,
  type World,
} from '../../world/index.ts'
import type { Island, IslandPlace } from '../island.ts'
import type { IslandRecord } from '../ports.ts'
import { Rota } from '../rota.ts'
import type { Skyblock } from '../skyblock.ts'
import { mayPlace, mayUse } from './access.ts'
import { hasGround, isOpen } from './area.ts'
import { Crew } from './crew.ts'
import { MINIONS } from './data.ts'
import { Handling } from './handling.ts'
import { MINION_PREFIX, pairOf } from './items.ts'
import { openMinionMenu, statusOf } from './menu.ts'
import { type Employer, Minion } from './minion.ts'
import { PaidTime } from './paid-time.ts'
import { sparkle } from './show.ts'
import { minionLimit, Pairs } from './slots.ts'
import { Stage } from './stage.ts'
import { newState } from './state.ts'
import { typeNamed } from './tiers.ts'

type BlockUse = Parameters<NonNullable<ItemBehaviour['useOn']>>[0]

const SETTLING = { ticks: TICKS_PER_SECOND, perTick: 10 }

/** Placing minions, and keeping them up to the clock while somebody is on their island. */
export class Minions {
  private readonly crews = new WeakMap<Island, Crew>()
  private readonly pairs: Pairs
  private readonly employer: Employer
  private readonly paid: PaidTime
  private readonly stage: Stage
  private readonly rota = new Rota(() => this.sky.loaded.all(), SETTLING)

  constructor(private readonly sky: Skyblock) {
    this.pairs = new Pairs(sky)
    this.paid = new PaidTime(sky)
    this.stage = new Stage(sky)
    this.employer = { game: sky.realm.game, clicked: (player, minion) => this.open(player, minion) }
    sky.entityLoaders.set('minion', (record) => Minion.load(this.employer, record))
    sky.items.handle(MINION_PREFIX, { useOn: (use) => this.place(use) })
    sky.guards.push((place, action) => this.guard(place, action))
    sky.ticked.on(() => this.tick())
    sky.loaded.opened.on((island, how) => {
      if (how === 'restored') this.crewOf(island).skipToNow()
      this.settle(island)
      if (how === 'restored') sky.points.helpersChanged(island.record)
    })
    sky.travel.moved.on((_, ...places) => {
      for (const place of places) if (place?.island) this.settle(place.island)
    })
    sky.happened.on((event) => {
      if (event.kind !== 'deed' || event.deed !== 'craft') return
      const pair = pairOf(event.what)
      if (pair) this.pairs.add(event.player, pair)
    })
  }

  /** An island that has more minions than this keeps them, and can place no more. */
  limit(record: IslandRecord): number {
    return minionLimit(this.sky.realm, this.sky.directory.byId(record.id) ?? record)
  }

  count(island: Island): number {
    return this.crewOf(island).size
  }

  standsAt(world: World, cell: BlockPos): boolean {
    const island = this.sky.loaded.of(world)
    return island !== undefined && this.crewOf(island).at(world, cell) !== undefined
  }

  tierSum(island: Island): number {
    return this.crewOf(island).minions.reduce((sum, { state }) => sum + state.tier, 0)
  }

  private crewOf(island: Island): Crew {
    let crew = this.crews.get(island)
    if (!crew) this.crews.set(island, (crew = new Crew(this.sky, island, this.paid, this.stage)))
    return crew
  }

  private tick(): void {
    for (const island of this.rota.next()) {
      if (island.viewerCount > 0) this.sky.loaded.attend(island, () => this.settle(island))
    }
    this.stage.tick()
  }

  /** An island that has had its last save must earn nothing more. */
  private settle(island: Island): void {
    const crew = this.crewOf(island)
    if (island.state === 'open' && crew.size > 0) crew.settle()
  }

  /** Nothing solid or fluid comes into a minion's cell, by any cause but a command. */
  private guard({ island, world }: IslandPlace, action: Action): Verdict {
    const fills = 'to' in action && !isOpen(action.to) && isOpen(action.from)
    return fills && this.crewOf(island).at(world, action.pos) ? refuse('minion-in-the-way') : ALLOWED
  }

  private open(player: Player, minion: Minion): Verdict {
    const island = this.sky.loaded.of(player.world)!
    const verdict = mayUse(this.sky, player, island)
    if (!verdict.ok) return verdict
    this.settle(island)
    openMinionMenu(new Handling(this.sky, this.pairs, this.crewOf(island), minion, player))
    return verdict
  }

  private place({ game, world, player, hand, stack, state, clicked, face }: BlockUse): Verdict {
    const { sky } = this
    const island = sky.loaded.of(world)
    if (!island) return refuse('minion-own-island')
    const allowed = mayPlace(sky, player, island)
    if (!allowed.ok) return allowed
    if (player.gameMode === 'adventure') return refuse('minion-cannot-place')
    const pair = pairOf(customItemId(stack)!)
    if (!pair || !typeNamed(sky.realm.progression.of(MINIONS), pair.type)) return refuse('minion-retired')

    const crew = this.crewOf(island)
    const cell = game.data.tags.has('block', 'replaceable', state.name) ? clicked : beside(clicked, face)
    if (!world.contains(cell)) return refuse('outside-world')
    if (crew.at(world, cell)) return refuse('minion-in-the-way')
    const free = isOpen(world.blockAt(cell)) && !sky.incubators.standsAt(world, cell)
    if (!free || !hasGround(world, cell)) return refuse('minion-no-spot')
    const limit = this.limit(island.record)
    if (crew.size >= limit) return refuse('minion-limit')

    crew.settle()
    const minion = new Minion(this.employer, cell, newState(pair.type, pair.tier, crew.startTime))
    minion.yaw = player.body.yaw + 180
    const added = crew.add(world, minion)
    if (!added.ok) return added
    useUp({ player, hand })
    crew.settle()
    this.welcome(new Handling(sky, this.pairs, crew, minion, player), limit)
    return ALLOWED
  }

  private welcome(handling: Handling, limit: number): void {
    const { player, minion, crew, name } = handling
    player.world.playSound('entity.armor_stand.place', minion.position, { category: 'neutral' })
    sparkle(player.world, 'happy_villager', below(minion.cell), 10)
    player.say('good', 'minion-placed', { name, count: crew.size, limit })
    if (minion.trouble) player.say('bad', 'minion-blocked', { why: statusOf(handling) })
    this.sky.points.helpersChanged(crew.island.record)
    handling.report('place-minion')
  }
}

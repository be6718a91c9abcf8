import { NATURE, stackOf, type Verdict } from '../../../world/index.ts'
import type { DroppedItem } from '../../entities/dropped-item.ts'
import type { EntityClick } from '../../entities/target.ts'
import { useUp } from '../../items/held.ts'
import { plainItemOf } from '../../items/plain.ts'
import { dropItems } from '../death.ts'
import type { MobEvent } from '../definition.ts'
import { gather, toss } from '../goals/gathering.ts'
import { type Goal, LOOK, MOVE } from '../goals/index.ts'
import { nearestPlayer } from '../senses.ts'
import type { PiglinState } from './piglin.ts'

type Event = MobEvent<PiglinState>

const GOLD = stackOf('gold_ingot')
const ADMIRING_TICKS = 120
/** After a wound it wants no gold for this long. */
const SULKING_TICKS = 400

const isWilling = ({ mob: { state, lastBlow }, world }: Event) =>
  !state.baby && state.paysAt === null && (!lastBlow?.damage.attacker || world.age - lastBlow.age > SULKING_TICKS)

/** One that has been given gold stays for good. */
function takeGold({ mob, world }: Event): void {
  mob.persistent = true
  mob.equip({ offhand: GOLD })
  mob.update(world, { paysAt: world.age + ADMIRING_TICKS })
  mob.makeSound(world, 'entity.piglin.admiring_item')
}

/** False if its hand was empty. */
function emptyHand({ mob, world }: Event): boolean {
  if (mob.state.paysAt === null) return false
  mob.equip({ offhand: null })
  mob.update(world, { paysAt: null })
  return true
}

/** Ends a barter early. */
export function dropGold(event: Event): void {
  if (emptyHand(event)) dropItems(event, [GOLD])
}

export function offerGold(click: Event & EntityClick): Verdict | undefined {
  const { mob, edit, player, hand } = click
  if (player.inventory.heldItem(hand) !== GOLD.item || !isWilling(click)) return undefined
  const verdict = edit.check({ kind: 'trade', entity: mob })
  if (!verdict.ok) return verdict
  useUp(click)
  takeGold(click)
  return verdict
}

/** An ingot that a player threw is an offer of theirs, and is judged as one. */
function wants(event: Event, { stack, leftBy }: DroppedItem): number {
  if (plainItemOf(stack) !== GOLD.item || !isWilling(event)) return 0
  const cause = leftBy === undefined ? NATURE : ({ kind: 'player', playerId: leftBy } as const)
  return event.world.check(cause, { kind: 'trade', entity: event.mob }).ok ? 1 : 0
}

export const gatherGold = (): Goal<PiglinState>[] => gather({ range: 9, pace: 1, wants, took: takeGold })

/** Stands and looks at its gold, and then throws what it pays to the nearest player. */
export function admire(): Goal<PiglinState> {
  const admiring = ({ mob }: Event) => mob.state.paysAt !== null
  return {
    controls: MOVE | LOOK,
    start: admiring,
    keepsOn: admiring,
    tick(event) {
      const { mob, game, world } = event
      if (world.age < (mob.state.paysAt ?? Infinity) || !emptyHand(event)) return
      const context = { random: world.random('bartering'), entity: { type: mob.type } }
      const customer = nearestPlayer(world, mob.position, mob.followRange, (body) => mob.sees(world, body))
      toss(event, game.data.loot.roll('gameplay/piglin_bartering', context), (customer ?? mob).position)
    },
  }
}

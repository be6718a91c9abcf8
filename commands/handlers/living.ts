import { isInstant, MAX_AMPLIFIER, registryEntries } from '../../data/index.ts'
import { type Player, Target } from '../../survival/index.ts'
import { ADMIN, type Entity, TICKS_PER_SECOND, type World } from '../../world/index.ts'
import { readId, unknownId } from '../arguments/ids.ts'
import * as arg from '../arguments/index.ts'
import { type Argument, command, type Command, type Context, form, optional, playerForm } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { ok, problem, type Problem } from '../core/outcome.ts'
import type { Sender } from '../sender.ts'

const DEFAULT_SECONDS = 30
const MAX_SECONDS = 1_000_000
const DEADLY = 1e30

const effectId: Argument<'effect', string> = {
  name: 'effect',
  shape: { parser: { type: 'word' }, askServer: true },
  read(input) {
    const [id, known] = [readId(input), registryEntries('mob_effect')]
    return known.includes(id) ? ok(id) : unknownId('effect-unknown', id, known)
  },
  suggest: (typed) => startingWith(typed, registryEntries('mob_effect').toSorted()),
}

const whom = (players: readonly Player[]) => ({ players: players.length, name: players[0]!.name })

interface Giving {
  readonly sender: Sender
  readonly targets: readonly Player[]
  readonly effect: string
  readonly seconds: number | 'infinite' | undefined
  readonly amplifier: number
  readonly hide: 'true' | 'false'
}

function ticksOf({ effect, seconds }: Giving): number {
  if (seconds === 'infinite') return -1
  return isInstant(effect) ? (seconds ?? 1) : (seconds ?? DEFAULT_SECONDS) * TICKS_PER_SECOND
}

function giveEffect(call: Giving): Problem | void {
  const { sender, targets, effect, amplifier, hide } = call
  const source = { cause: ADMIN, hidden: hide === 'true' }
  const given = targets.filter(({ body, world }) => body.addEffect(world, effect, ticksOf(call), amplifier, source))
  if (given.length === 0) return problem('effect-not-given')
  sender.say('good', 'effect-given', { effect, ...whom(given) })
}

function clearEffects(sender: Sender, targets: readonly Player[], effect?: string): Problem | void {
  const cleared = targets.filter(({ body }) => body.removeEffect(effect))
  if (cleared.length === 0) return problem('effect-none')
  sender.say('good', effect ? 'effect-cleared' : 'effect-cleared-all', { effect: effect ?? '', ...whom(cleared) })
}

/** As in vanilla, a mob leaves its loot. */
function slay(world: World, entity: Entity): boolean {
  if (!(entity instanceof Target)) return world.edit(ADMIN, (edit) => edit.despawn(entity)).ok
  const blow = entity.hurt(world, { type: 'generic_kill', amount: DEADLY, cause: ADMIN })
  return blow.ok && blow.landed
}

function killAll({ sender, world, services }: Context, victims: readonly Entity[]): Problem | void {
  const owners = new Map<Entity, Player>(Array.from(services.players.all(), (each) => [each.body, each]))
  const killed = victims.filter((entity) => slay(owners.get(entity)?.world ?? world, entity))
  if (killed.length === 0) return problem('kill-nobody')
  const players = killed.flatMap((entity) => owners.get(entity) ?? [])
  if (players.length === killed.length) sender.say('good', 'kill-done', whom(players))
  else sender.say('good', 'kill-entities', { count: killed.length })
}

const targets = arg.players('targets')
const seconds = optional(arg.integer('seconds', { min: 1, max: MAX_SECONDS, examples: [30, 60, 600] }))
const amplifier = optional(arg.integer('amplifier', { min: 0, max: MAX_AMPLIFIER, examples: [0, 1] }), 0)
const hide = optional(arg.choice('hide', ['true', 'false']), 'false')

const effect = command(
  'effect',
  { level: 2 },
  command(
    'give',
    {},
    form([targets, effectId, seconds, amplifier, hide], giveEffect),
    form([targets, effectId, arg.choice('seconds', ['infinite']), amplifier, hide], giveEffect),
  ),
  command(
    'clear',
    {},
    playerForm([], ({ sender, player }) => clearEffects(sender, [player])),
    form([targets, optional(effectId)], (call) => clearEffects(call.sender, call.targets, call.effect)),
  ),
)

const kill = command(
  'kill',
  { level: 2 },
  playerForm([], (call) => killAll(call, [call.player.body])),
  form([arg.entities('victims')], (call) => killAll(call, call.victims)),
)

export const livingCommands: readonly Command[] = [effect, kill]

import { z } from 'zod'
import { blockPosOf, eachBlockIn, type Verdict } from '../../../world/index.ts'
import type { EntityClick } from '../../entities/target.ts'
import { useUp } from '../../items/held.ts'
import { CHILDHOOD_TICKS } from '../animals/growing.ts'
import { convert } from '../convert.ts'
import { defineMob, type MobEvent } from '../definition.ts'
import { every } from '../goals/index.ts'
import { zombie } from '../monsters/zombie.ts'
import { careerOf, careerSchema, clothesOf, newCareer, PROFESSIONS } from './career.ts'
import { noted } from './gossip.ts'
import { emote } from './state.ts'

const CURE_TICKS = { least: 3600, most: 6000 }
/** Each of up to 14 beds and iron bars within 4 blocks takes 0.3 ticks off a cure, once in 100 ticks. */
const COMFORTS = { range: 4, most: 14, gain: 0.3, ticks: 100 }

/** `until` is an age of the world. */
const state = careerSchema.extend({
  baby: z.boolean(),
  cure: z.object({ until: z.int(), playerId: z.string() }).nullable(),
})
type State = z.infer<typeof state>

function feedApple(click: MobEvent<State> & EntityClick): Verdict | undefined {
  const { mob, world, edit, random, player, hand } = click
  const ready = mob.effects.level('weakness') > 0 && !mob.state.cure
  if (!ready || player.inventory.heldItem(hand) !== 'golden_apple') return undefined
  const verdict = edit.touch(mob, 'handle')
  if (!verdict.ok) return verdict
  const ticks = random.int(CURE_TICKS.least, CURE_TICKS.most)
  useUp(click)
  mob.persistent = true
  mob.update(world, { cure: { until: world.age + ticks, playerId: player.id } })
  mob.removeEffect('weakness')
  mob.addEffect(world, 'strength', ticks)
  emote(click, 'curing')
  return verdict
}

function comfort({ mob, world, random }: MobEvent<State>): void {
  const { cure } = mob.state
  if (!cure) return
  const { x, y, z } = blockPosOf(mob.position)
  const { range, most, gain } = COMFORTS
  let found = 0
  eachBlockIn([x - range, y - range, z - range, x + range, y + range, z + range], (pos) => {
    const { name } = world.blockAt(pos)
    if (name === 'iron_bars' || name.endsWith('_bed')) found++
  })
  const saved = random.round(Math.min(most, found) * gain)
  if (saved > 0) mob.update(world, { cure: { ...cure, until: cure.until - saved } })
}

function recover(event: MobEvent<State>): void {
  const { mob, world } = event
  const { cure, gossip, baby } = mob.state
  if (!cure || world.age < cure.until) return
  const grateful = noted(noted(gossip, cure.playerId, 'cured', 20), cure.playerId, 'kind', 25)
  const grownAt = baby ? world.age + CHILDHOOD_TICKS : null
  const cured = convert(event, 'villager', { ...careerOf(mob.state), gossip: grateful, grownAt })
  if (!cured) return
  cured.addEffect(world, 'nausea', 200)
  world.announce({ kind: 'blockCue', cue: 'zombieCured', pos: blockPosOf(mob.position), data: 0 }, mob.position)
}

export const zombieVillager = defineMob<State>({
  type: 'zombie_villager',
  category: 'monster',
  burnsByDay: true,
  state,
  born: (site) => ({
    ...zombie.born(site),
    ...newCareer(site.world.biome),
    profession: PROFESSIONS[site.random.int(0, PROFESSIONS.length - 1)]!,
    cure: null,
  }),
  stats: (now) => zombie.stats(now),
  traits: (now) => ({ ...clothesOf(now), baby: now.baby, converting: now.cure !== null }),
  goals: () => [every(COMFORTS.ticks, comfort), ...zombie.goals()],
  tick: recover,
  use: feedApple,
  experience: ({ mob }) => (mob.state.baby ? 12 : 5),
})

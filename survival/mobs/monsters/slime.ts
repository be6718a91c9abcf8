import { z } from 'zod'
import { grown, overlaps } from '../../../world/index.ts'
import { isPlayer } from '../census.ts'
import { defineMob, type MobDefinition, type MobEvent } from '../definition.ts'
import { hop } from '../goals/hopping.ts'
import { float, REACH, strike, targetPlayers } from '../goals/index.ts'
import { isFairGame } from '../senses.ts'
import { spawnMob } from '../spawn.ts'
import { isSlimeGround } from '../spawning/rules.ts'

const SIZES = [1, 2, 4] as const

const state = z.object({ size: z.literal(SIZES) })
type State = z.infer<typeof state>

const isHarmful = ({ size }: State) => size > 1
const soundOf = (kind: string, { size }: State) => `entity.slime.${kind}${size === 1 ? '_small' : ''}`

function squelch({ mob, world, random }: MobEvent<State>, kind: string): void {
  const { size } = mob.state
  const pitch = (kind === 'squish' ? 1.25 : size === 1 ? 1.4 : 0.8) * (1 + random.spread(0.2))
  world.playSound(soundOf(kind, mob.state), mob.position, { category: 'hostile', volume: 0.4 * size, pitch })
}

/** Into 2 to 4 of half the size, as far as `maxMobs` allows. They come in the tick in which its body goes. */
function split(event: MobEvent<State>): void {
  const { mob, random } = event
  if (mob.state.size === 1) return
  const size = mob.state.size === 4 ? 2 : 1
  const count = random.int(2, 4)
  for (let i = 0; i < count; i++) {
    const corner = mob.position.offset((((i % 2) - 0.5) * mob.width) / 2, 0, (((i >> 1) - 0.5) * mob.width) / 2)
    const made = spawnMob(event, slime, corner, mob.reason, { size })
    if (!made.ok) return
    made.mob.customName = mob.customName
    made.mob.persistent = mob.persistent
  }
}

export const slime: MobDefinition<State> = defineMob<State>({
  type: 'slime',
  category: 'monster',
  spawnsAt: isSlimeGround,

  state,
  born: ({ random }) => ({ size: SIZES[random.int(0, 2)]! }),
  stats: ({ size }) => ({
    health: size ** 2,
    speed: 0.2 + size / 10,
    damage: size,
    scale: size,
    eyeHeight: 0.325 * size,
  }),
  traits: ({ size }) => ({ size }),
  sound: soundOf,
  goals: () => [
    float(),
    hop({ eager: isHarmful, sound: squelch }),
    targetPlayers(({ mob }, body) => Math.abs(body.position.y - mob.position.y) <= 4),
  ],

  tick(event) {
    const { mob, world } = event
    if (!isHarmful(mob.state)) return
    for (const body of world.bodies()) {
      if (!mob.alive || !isPlayer(body) || !overlaps(grown(mob.box, REACH, 0), body.box)) continue
      if (isFairGame(world, body) && mob.sees(world, body)) strike(event, body)
    }
  },
  struck: ({ mob, world }) => mob.makeSound(world, 'entity.slime.attack'),

  lootFacts: ({ size }) => ({ size }),
  experience: ({ mob }) => mob.state.size,
  vanished: split,
})

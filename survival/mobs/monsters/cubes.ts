import { z } from 'zod'
import { grown, overlaps } from '../../../world/index.ts'
import { isPlayer } from '../census.ts'
import type { MobDefinition, MobEvent, MobStats } from '../definition.ts'
import { hop } from '../goals/hopping.ts'
import { float, REACH, strike, targetPlayers } from '../goals/index.ts'
import { isFairGame } from '../senses.ts'
import { spawnMob } from '../spawn.ts'

const SIZES = [1, 2, 4] as const
const state = z.object({ size: z.literal(SIZES) })
type State = z.infer<typeof state>

interface Cube extends Pick<MobDefinition<State>, 'type' | 'spawnsAt' | 'fireproof' | 'struck'> {
  /** Times a slime's rest between hops. */
  readonly sloth: number
  readonly build: (size: number) => Pick<MobStats, 'armour' | 'jumpSpeed'> & { readonly damage: number }
  readonly voice: (kind: string, small: boolean) => string
}

/** Into 2 to 4 of half the size, as far as `maxMobs` allows. They come in the tick in which its body goes. */
function split(event: MobEvent<State>): void {
  const { mob, random } = event
  if (mob.state.size === 1) return
  const size = mob.state.size === 4 ? 2 : 1
  const count = random.int(2, 4)
  for (let i = 0; i < count; i++) {
    const corner = mob.position.offset((((i % 2) - 0.5) * mob.width) / 2, 0, (((i >> 1) - 0.5) * mob.width) / 2)
    const made = spawnMob(event, mob.definition, corner, mob.reason, { size })
    if (!made.ok) return
    made.mob.customName = mob.customName
    made.mob.persistent = mob.persistent
  }
}

/** What slimes and magma cubes share: three sizes, hopping, harm by touch, and splitting. */
export function defineCube({ sloth, build, voice, ...own }: Cube): MobDefinition<State> {
  const isHarmful = ({ size }: State) => build(size).damage > 0
  const sound = (kind: string, { size }: State) => voice(kind, size === 1)
  function squelch({ mob, world, random }: MobEvent<State>, kind: string): void {
    const { size } = mob.state
    const pitch = (kind === 'squish' ? 1.25 : size === 1 ? 1.4 : 0.8) * (1 + random.spread(0.2))
    world.playSound(sound(kind, mob.state), mob.position, { category: 'hostile', volume: 0.4 * size, pitch })
  }
  return {
    ...own,
    category: 'monster',
    state,
    born: ({ random }) => ({ size: SIZES[random.int(0, 2)]! }),
    stats: ({ size }) => ({
      health: size ** 2,
      speed: 0.2 + size / 10,
      scale: size,
      eyeHeight: 0.325 * size,
      ...build(size),
    }),
    traits: ({ size }) => ({ size }),
    sound,
    goals: () => [
      float(),
      hop({ eager: isHarmful, sound: squelch, sloth }),
      targetPlayers(({ mob }, body) => Math.abs(body.position.y - mob.position.y) <= 4),
    ],
    tick(event) {
      const { mob, world } = event
      if (!mob.stats.damage) return
      for (const body of world.bodies()) {
        if (!mob.alive || !isPlayer(body) || !overlaps(grown(mob.box, REACH, 0), body.box)) continue
        if (isFairGame(world, body) && mob.sees(world, body)) strike(event, body)
      }
    },
    lootFacts: ({ size }) => ({ size }),
    experience: ({ mob }) => mob.state.size,
    vanished: split,
  }
}

import { z } from 'zod'
import { dyes } from '../../../data/index.ts'
import { NATURE, stackOf, type Verdict } from '../../../world/index.ts'
import type { EntityClick } from '../../entities/target.ts'
import { reportDeed } from '../../events.ts'
import { wearHeld } from '../../items/durability.ts'
import { useUp } from '../../items/held.ts'
import { dropItems } from '../death.ts'
import type { MobEvent, SpawnSite } from '../definition.ts'
import { defineAnimal } from './animal.ts'
import { climateOf } from './climate.ts'
import { graze } from './grazing.ts'
import { hastenGrowth } from './growing.ts'
import type { AnimalState } from './state.ts'

export type Wool = { colour: string; sheared: boolean }
type SheepClick = MobEvent<AnimalState & Wool> & EntityClick

/** Of 100 sheep, 5, 5, 5 and 3 have the first four colours. The rest have the last, but for one in 500 that is pink. */
const FLOCKS = {
  temperate: ['black', 'gray', 'light_gray', 'brown', 'white'],
  warm: ['gray', 'light_gray', 'white', 'black', 'brown'],
  cold: ['light_gray', 'gray', 'white', 'brown', 'black'],
} as const
/** What a mouthful of grass takes off a lamb's childhood. */
const MOUTHFUL_TICKS = 1200

function wildColour({ world, random }: SpawnSite): string {
  const flock = FLOCKS[climateOf(world.biome)]
  const roll = random.int(0, 99)
  if (roll < 18) return flock[Math.floor(roll / 5)]!
  return random.oneIn(500) ? 'pink' : flock[4]
}

const colourOfDye = (item = '') => (item.endsWith('_dye') ? dyes.get(item.slice(0, -4))?.name : undefined)

/** Takes the wool off a grown sheep that has some. The edit's cause must be allowed to handle it. */
export function fleece({ mob, game, world, edit }: MobEvent<AnimalState & Wool>): Verdict {
  const verdict = edit.touch(mob, 'handle')
  if (!verdict.ok) return verdict
  const entity = { type: mob.type, colour: mob.state.colour, sheared: false }
  const wool = game.data.loot.roll('shearing/sheep', { random: world.random('mob loot'), entity })
  mob.update(world, { sheared: true })
  world.edit(NATURE, (nature) => dropItems(mob.eventWith(nature), wool))
  world.playSound('entity.sheep.shear', mob.position, { category: 'player' })
  return verdict
}

function shear(click: SheepClick): Verdict {
  const { mob, player, hand } = click
  const verdict = fleece(click)
  if (!verdict.ok) return verdict
  wearHeld(player, hand, 1)
  reportDeed(player, 'shear', mob.type)
  return verdict
}

function dye(click: SheepClick, colour: string): Verdict {
  const { mob, world, edit, player } = click
  const verdict = edit.touch(mob, 'handle')
  if (!verdict.ok) return verdict
  mob.update(world, { colour })
  world.playSound('item.dye.use', mob.position, { category: 'player', except: player.body })
  useUp(click)
  return verdict
}

export const sheep = defineAnimal<Wool>({
  type: 'sheep',
  adult: { health: 8, speed: 0.23, eyeHeight: 1.235 },
  baby: { eyeHeight: 0.62 },
  paces: { panic: 1.25, lured: 1.1, following: 1.1 },

  state: z.object({ colour: z.enum([...dyes.keys()]), sheared: z.boolean() }),
  born: (site) => ({ colour: wildColour(site), sheared: false }),
  traits: ({ colour, sheared }) => ({ wool: { colour, sheared } }),
  lootFacts: ({ colour, sheared }) => ({ colour, sheared }),

  /** The colour that the parents' dyes craft into, or else either parent's. */
  heredity({ mob, game, random }, mate) {
    const grid = [mob.state, mate].map(({ colour }) => stackOf(`${colour}_dye`))
    const mixed = colourOfDye(game.data.recipes.craft(grid, 2)?.result.item)
    return { colour: mixed ?? (random.oneIn(2) ? mob.state : mate).colour }
  },

  pastime: () =>
    graze<AnimalState & Wool>((event) => {
      if (event.mob.state.sheared) event.mob.update(event.world, { sheared: false })
      hastenGrowth(event, MOUTHFUL_TICKS)
    }),

  use(click) {
    const { state } = click.mob
    const item = click.player.inventory.heldItem(click.hand)
    if (state.sheared) return undefined
    if (item === 'shears' && !state.baby) return shear(click)
    const colour = colourOfDye(item)
    return colour && colour !== state.colour ? dye(click, colour) : undefined
  },
})

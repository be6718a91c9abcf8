import { isMob } from '../../../survival/index.ts'
import { at, NATURE, type Random, stackOf } from '../../../world/index.ts'
import type { ArenaGame } from '../game.ts'
import { gear } from '../round/entrant.ts'
import { pick } from '../scenery/chance.ts'
import { keel, onCircle, poseOn, yawTowards } from '../scenery/props.ts'
import { discAround, GROUND, offset, type Site, spanBetween } from '../scenery/site.ts'
import { sparkle } from '../scenery/sparkle.ts'
import { ticksIn } from '../score.ts'

const MIDDLE = at(0, GROUND, 0)
const RADIUS = 11
const WALL_HEIGHT = 4
const GATES = [0, 1, 2, 3].map((side) => onCircle(MIDDLE, RADIUS - 1, (side * Math.PI) / 2))
const WAVES = 10
const MAX_IN_WAVE = 30
const REST_TICKS = ticksIn(4)
const TICKS_PER_MOB = 10
/** Wave n draws from the first n + 1. */
const RANKS = 'zombie zombie spider skeleton zombie creeper skeleton spider witch creeper skeleton'.split(' ')
const KIT = {
  0: gear('iron_sword'),
  1: gear('bow', { infinity: 1 }),
  2: stackOf('golden_apple', 2),
  9: stackOf('arrow'),
  36: gear('iron_boots'),
  37: gear('chainmail_leggings'),
  38: gear('iron_chestplate'),
  39: gear('chainmail_helmet'),
  40: gear('shield'),
}

function draw(site: Site, random: Random): void {
  const bricks = () => pick(random, ['stone_bricks', 'stone_bricks', 'mossy_stone_bricks', 'cracked_stone_bricks'])
  keel(site, random, MIDDLE, RADIUS + 2, ['stone', 'cobblestone', 'andesite'])
  for (const pos of discAround(MIDDLE, RADIUS + 2)) {
    const span = Math.round(spanBetween(pos, MIDDLE))
    const sand = span === 3 || span === 8 ? 'cut_red_sandstone' : pick(random, ['sandstone', 'smooth_sandstone'])
    site.set(pos, span > RADIUS ? bricks : pos.x % 5 === 0 && pos.z % 5 === 0 ? 'ochre_froglight' : sand)
    if (span > RADIUS) site.fill(pos, offset(pos, 0, WALL_HEIGHT + span - RADIUS - 1, 0), bricks)
    // A lip that spiders cannot climb past.
    else if (span === RADIUS) site.set(offset(pos, 0, WALL_HEIGHT, 0), 'stone_brick_slab[type=top]')
  }
  for (let i = 0; i < 12; i++) {
    const tower = onCircle(MIDDLE, RADIUS + 2, (i * Math.PI) / 6)
    site.fill(offset(tower, 0, WALL_HEIGHT + 2, 0), offset(tower, 0, WALL_HEIGHT + 3, 0), 'chiseled_stone_bricks')
    site.set(offset(tower, 0, WALL_HEIGHT + 4, 0), 'shroomlight')
  }
  GATES.forEach((gate, side) => {
    const [arch, pillar] = [
      onCircle(MIDDLE, RADIUS + 1, (side * Math.PI) / 2),
      onCircle(MIDDLE, 6, (side + 0.5) * (Math.PI / 2)),
    ]
    site.fill(offset(arch, 0, 1, 0), offset(arch, 0, 3, 0), 'crying_obsidian')
    site.set(gate, 'chiseled_polished_blackstone')
    site.fill(offset(pillar, 0, 1, 0), offset(pillar, 0, 2, 0), 'chiseled_sandstone')
    site.set(offset(pillar, 0, 3, 0), 'lantern')
  })
}

/** The score is [waves lived through, kills]. */
export const mobArena: ArenaGame = {
  name: 'mob-arena',
  icon: 'iron_sword',
  seconds: 480,
  mode: 'adventure',
  dangerous: true,
  dayTime: 18_000,
  describe: ([waves = 0, kills = 0]) => ({ waves, kills }),

  setUp(arena) {
    const { game, world, random } = arena
    let [wave, toCome, nextAt] = [0, 0, REST_TICKS / 2]
    let fighting = false
    draw(arena.site, random)

    function announce(): void {
      fighting = true
      toCome = Math.min(MAX_IN_WAVE, Math.round(((2 + ++wave) * (1 + arena.playing.length)) / 2))
      for (const entrant of arena.playing) {
        entrant.headline('', entrant.player.translate('arena-wave', { wave, of: WAVES }))
        entrant.chime('block.bell.use', 0.6)
      }
    }

    function release(): void {
      const gate = GATES[toCome-- % GATES.length]!
      const mob = game.mobs.create(game, world, pick(random, RANKS.slice(0, wave + 1)), poseOn(gate), 'spawner')
      nextAt = arena.ticks + TICKS_PER_MOB
      if (!mob || !isMob(mob)) return
      mob.persistent = true
      world.edit(NATURE, (edit) => edit.spawn(mob))
      sparkle(world, 'soul_fire_flame', offset(gate, 0, 1, 0), { speed: 0.03 })
    }

    function rest(): void {
      fighting = false
      nextAt = arena.ticks + REST_TICKS
      for (const entrant of arena.playing) {
        entrant.score = [wave, entrant.score[1] ?? 0]
        entrant.player.body.heal(6)
        entrant.hint('arena-wave-cleared', { wave }, 'green')
        entrant.chime('entity.player.levelup')
      }
      if (wave === WAVES) arena.end()
    }

    /** One that has got out over the wall would keep the wave from ending. */
    function countMobs(): number {
      const mobs = [...world.entities].filter(isMob).filter(({ alive }) => alive)
      const strays = mobs.filter(({ position }) => spanBetween(position, poseOn(MIDDLE)) > RADIUS + 1)
      for (const stray of strays) world.edit(NATURE, (edit) => edit.despawn(stray))
      return mobs.length - strays.length
    }

    return {
      deck: at(0, GROUND + 9, -RADIUS - 9),
      startOf(seat) {
        const spot = onCircle(MIDDLE, 2, (seat * 3 * Math.PI) / 4)
        return poseOn(spot, yawTowards(MIDDLE, spot))
      },
      begin: (entrant) => entrant.equip(KIT),
      allows: (_, { kind }) => kind === 'hurt' || kind === 'launch',
      did(entrant, { deed }) {
        if (deed === 'kill') entrant.score = [entrant.score[0] ?? 0, (entrant.score[1] ?? 0) + 1]
      },
      tick() {
        if (arena.ticks < nextAt) return
        if (!fighting) announce()
        else if (toCome > 0) release()
        else if (countMobs() === 0) rest()
      },
    }
  },
}

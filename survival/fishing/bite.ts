import { above, at, blockPosOf, type Point, type World } from '../../world/index.ts'
import { triangle } from '../projectiles/aim.ts'
import { rainsAt, seesSky } from '../sky/daylight.ts'

const WAIT = [100, 600] as const
/** A fish's wake shows for the last of the wait. */
const APPROACH = [20, 80] as const
const WINDOW = [20, 40] as const
const TICKS_PER_LURE = 100
const MAX_LURE = 5

/** The wait for a fish at one bobber, its approach, and the moment in which it can be caught. */
export class Bite {
  private wait = 0
  private approach = 0
  private window = 0
  /** The direction, in radians, that the fish comes from. */
  private angle = 0

  constructor(private readonly lure: number) {}

  get biting(): boolean {
    return this.window > 0
  }

  /** A fish is on its way, or on the hook. */
  get near(): boolean {
    return this.biting || (this.wait > 0 && this.wait <= this.approach)
  }

  /** One tick with the bobber in water. */
  tick(world: World, bobber: Point): void {
    if (this.biting) return void this.window--
    if (this.wait <= 0) this.begin(world)
    this.wait -= paceAt(world, bobber)
    if (this.wait <= 0) this.strike(world, bobber)
    else if (this.near) this.showWake(world, bobber)
    else this.showRipples(world, bobber)
  }

  private begin(world: World): void {
    const random = world.random('fishing')
    const sooner = Math.min(this.lure, MAX_LURE) * TICKS_PER_LURE
    this.wait = random.int(Math.max(WAIT[0] - sooner, APPROACH[0]), WAIT[1] - sooner)
    this.approach = random.int(...APPROACH)
    this.angle = random.spread(Math.PI)
  }

  private strike(world: World, bobber: Point): void {
    const random = world.random('fishing')
    this.window = random.int(...WINDOW)
    const pitch = 1 + triangle(random, 0.4)
    world.playSound('entity.fishing_bobber.splash', bobber, { category: 'neutral', volume: 0.25, pitch })
    const over = at(bobber.x, bobber.y + 0.5, bobber.z)
    for (const particle of ['bubble', 'fishing']) show(world, particle, over, 6, at(0.25, 0, 0.25), 0.2)
  }

  private showWake(world: World, bobber: Point): void {
    const random = world.random('ripples')
    this.angle += triangle(random, 0.16)
    const [x, z] = [Math.sin(this.angle), Math.cos(this.angle)]
    const fish = surfaceAt(world, bobber, this.angle, this.wait / 10)
    if (!fish) return
    if (random.chance(0.15)) show(world, 'bubble', at(fish.x, fish.y - 0.1, fish.z), 1, at(x, 0.1, z), 0)
    for (const side of [0.04, -0.04]) show(world, 'fishing', fish, 0, at(z * side, 0.01, -x * side), 1)
  }

  /** Distant splashes, which come more often just before a fish sets out. */
  private showRipples(world: World, bobber: Point): void {
    const random = world.random('ripples')
    if (!random.chance(0.15 + Math.max(0, 60 - (this.wait - this.approach)) / 100)) return
    const spot = surfaceAt(world, bobber, random.spread(Math.PI), 2.5 + random.float() * 3.5)
    if (spot) show(world, 'splash', spot, random.int(2, 3), at(0.1, 0, 0.1), 0)
  }
}

/** The ticks that one tick counts for: a quarter more in rain, and half without the sky. */
function paceAt(world: World, bobber: Point): number {
  const random = world.random('fishing')
  const over = above(blockPosOf(bobber))
  return 1 + Number(random.chance(0.25) && rainsAt(world, over)) - Number(random.chance(0.5) && !seesSky(world, over))
}

/** A point on the water round the bobber; undefined where there is none. */
function surfaceAt(world: World, { x, y, z }: Point, angle: number, distance: number): Point | undefined {
  const spot = at(x + Math.sin(angle) * distance, Math.floor(y), z + Math.cos(angle) * distance)
  return world.blockAt(blockPosOf(spot)).is('water') ? at(spot.x, spot.y + 1, spot.z) : undefined
}

function show(world: World, particle: string, where: Point, count: number, spread: Point, speed: number): void {
  world.announce({ kind: 'particles', particle, at: where, spread, speed, count }, where)
}

import { HERO_HEIGHT, type Hero, type Run } from '../core/index.ts'
import { Canvas } from './canvas.ts'
import { ink, inks, WHITE } from './palette.ts'
import { icon, lazy, mirrored, outlined, readSheet, spriteOf } from './sprites.ts'

const LEGS_TOP = 17
const STRIDE = 8
const SPRAY = ink('diamond3')

/** A pose facing right, then left. */
type Pose = readonly [Canvas, Canvas]

const poses = lazy(() => {
  const parts = readSheet('hero')
  function pose(body: string, legs: string, dip = 0): Pose {
    const figure = new Canvas(16, HERO_HEIGHT - 1)
    figure.stamp(parts.get(legs)!, 0, LEGS_TOP)
    if (body === 'back') figure.stamp(parts.get('hand')!, 0, 5)
    figure.stamp(parts.get(body)!, 0, dip)
    return [outlined(figure), outlined(mirrored(figure))]
  }
  const walk = (body: string) =>
    ['stride', 'pass', 'reach', 'pass'].map((legs, index) => pose(body, legs, 1 - (index % 2)))
  return {
    stand: [pose('side', 'stand'), pose('side', 'stand', 1)],
    walk: walk('side'),
    walkFiring: walk('aim'),
    fire: pose('aim', 'stand'),
    slide: pose('side', 'skid', 1),
    climb: pose('back', 'rung'),
    fall: pose('cheer', 'stride'),
    hurt: pose('hurt', 'stride'),
    cheer: pose('cheer', 'stand'),
  }
})

const shields = lazy(() =>
  [inks('diamond3 snow3'), inks('snow3 diamond3')].map((colours) => {
    const bubble = spriteOf(26, 32, (x, y) => {
      const distance = Math.hypot((x - 12.5) / 13, (y - 15.5) / 16)
      return distance < 1 && distance > 0.88 ? colours[((x + y) >> 3) & 1]! : 0
    })
    return outlined(bubble, ink('blue2'))
  }),
)

function poseOf(hero: Hero, step: number): Pose {
  const all = poses()
  const isFiring = hero.reload > 0
  if (hero.pose === 'walk') return (isFiring ? all.walkFiring : all.walk)[Math.floor(hero.x / STRIDE) & 3]!
  if (hero.pose === 'climb') return all.climb
  if (isFiring) return all.fire
  return hero.pose === 'stand' ? all.stand[(step >> 4) & 1]! : all[hero.pose]
}

function stand(canvas: Canvas, sprite: Canvas, x: number, y: number): void {
  canvas.stamp(sprite, x - sprite.width / 2, y - sprite.height + 1)
}

/** Stunned for a moment, then thrown up and off the screen. */
function paintDying(canvas: Canvas, { x, y, facing }: Hero, step: number): void {
  const flight = Math.max(step - 6, 0)
  const left = x - facing * flight * 1.5
  const soles = y - flight * 8 + flight * flight * 0.6
  stand(canvas, poses().hurt[(flight >> 1) & 1]!, left, soles)
  for (let star = 0; star < 3; star++) {
    const angle = step * 0.5 + star * 2.1
    canvas.centre(icon('star'), left + Math.cos(angle) * 11, soles - HERO_HEIGHT - 4 + Math.sin(angle) * 3)
  }
}

function paintSpray(canvas: Canvas, { x, y, vx }: Hero, step: number): void {
  for (let flake = 0; flake < 3; flake++) {
    const age = (step + flake * 2) % 6
    canvas.rect(x - Math.sign(vx) * (6 + age * 2), y - 2 - age, 2, 2, flake === 1 ? SPRAY : WHITE)
  }
}

/** The hero jumping for joy, with the soles at `y` when they land. */
export function paintCheering(canvas: Canvas, x: number, y: number, step: number): void {
  const time = step % 10
  stand(canvas, poses().cheer[0], x, y - (time * (10 - time)) / 4)
}

export function paintHero(canvas: Canvas, { board: { hero }, phase, phaseStep: step }: Run): void {
  if (phase === 'lost') return
  if (phase === 'dying') return paintDying(canvas, hero, step)
  if (phase === 'cleared' || phase === 'won') return paintCheering(canvas, hero.x, hero.y, step)
  const side = hero.pose === 'climb' ? Math.floor(hero.y / STRIDE) & 1 : Number(hero.facing < 0)
  if (hero.safe % 4 < 3) stand(canvas, poseOf(hero, step)[side]!, hero.x, hero.y)
  if (hero.pose === 'slide') paintSpray(canvas, hero, step)
  if (hero.shield) canvas.centre(shields()[(step >> 2) & 1]!, hero.x, hero.y - HERO_HEIGHT / 2)
}

import type { Verdict } from '../../world/index.ts'
import { defineItems, type ItemFamily, type ItemUse } from '../items/behaviour.ts'
import { useUp } from '../items/held.ts'
import { muzzleOf, senderOf, scattered, sightOf } from './aim.ts'
import { type Throwable, Thrown } from './thrown.ts'

function throwHeld(kind: Throwable, { player, hand, stack }: ItemUse): Verdict {
  const { game, world, body } = player
  const thrown = new Thrown(game, kind, muzzleOf(body), { ...senderOf(body), stack: { ...stack, count: 1 } })
  const verdict = thrown.launch(world, body, scattered(world, sightOf(body, kind.flight.lift), kind.flight.speed, 1))
  if (!verdict.ok) return verdict
  useUp({ player, hand })
  const pitch = 0.4 / (world.random('aim').float() * 0.4 + 0.8)
  world.playSound(kind.sound, body.position, { category: 'neutral', volume: 0.5, pitch })
  if (kind.cooldown) player.cooldowns.start(stack.item, kind.cooldown)
  return verdict
}

export const thrownByHand = (kind: Throwable): ItemFamily =>
  defineItems(kind.items, { use: (use) => throwHeld(kind, use) })

import { centreOf, type Verdict } from '../../../world/index.ts'
import type { BlockClick, BlockEvent } from '../../blocks/behaviour.ts'
import { wearHeld } from '../../items/durability.ts'

export type ToolClick = BlockEvent & BlockClick

/** Wears the tool if the verdict allowed its work. The player's own client plays the sound by itself. */
export function worked({ world, pos, player, hand }: ToolClick, verdict: Verdict, sound: string): Verdict {
  if (!verdict.ok) return verdict
  wearHeld(player, hand, 1)
  world.playSound(sound, centreOf(pos), { except: player.body })
  return verdict
}

import type { BossBar, Player } from '../../survival/index.ts'
import type { BoosterKind } from './data.ts'
import type { Running } from './timers.ts'

export const LOOKS: Readonly<Record<BoosterKind, { item: string; colour: BossBar['colour'] }>> = {
  farming: { item: 'wheat', colour: 'green' },
  spawners: { item: 'spawner', colour: 'red' },
  experience: { item: 'experience_bottle', colour: 'yellow' },
  flight: { item: 'feather', colour: 'white' },
  mining: { item: 'golden_pickaxe', colour: 'blue' },
  drops: { item: 'emerald', colour: 'purple' },
}

/** Such as 1:02:03, or 2:03. */
export function countdown(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000)
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0'))
    .join(':')
}

export const nameOf = (player: Pick<Player, 'translate'>, kind: BoosterKind): string =>
  player.translate(`booster-${kind}`)

export const barOf = (player: Player, { kind, left, from, until }: Running): BossBar => ({
  id: `booster/${kind}`,
  title: player.translate('booster-bar', { booster: nameOf(player, kind), left: countdown(left) }),
  progress: left / (until - from),
  colour: LOOKS[kind].colour,
})

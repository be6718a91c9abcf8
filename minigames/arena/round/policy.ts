import { type Action, ALLOWED, type Policy, refuse } from '../../../world/index.ts'

export interface Permissions {
  /** Whether there are mobs, and harm to players. */
  readonly dangerous: boolean
  readonly isPlaying: (playerId: string) => boolean
  /** Whether the game lets that player do it now. */
  readonly allows: (playerId: string, action: Action) => boolean
}

const LOOT = new Set(['item', 'experience_orb'])

/**
 * Only the round builds. Nothing is dropped, picked up, opened or traded, and no player harms another, whatever a game
 * says. A new action does not compile until it has a case here.
 */
export function arenaPolicy({ dangerous, isPlaying, allows }: Permissions): Policy {
  function permits(playerId: string | undefined, action: Action): boolean {
    const byNature = playerId === undefined
    switch (action.kind) {
      case 'place':
      case 'break':
        return !byNature && allows(playerId, action)
      case 'use':
      case 'launch':
        return byNature || allows(playerId, action)
      case 'hurt':
        if (action.entity.category === 'player') return byNature && dangerous && isPlaying(action.entity.uuid)
        return byNature || allows(playerId, action)
      case 'spawn':
        return byNature && dangerous && !LOOT.has(action.entity.type)
      case 'change':
        return byNature
      case 'blast':
      case 'open':
      case 'take':
      case 'drop':
      case 'pickUp':
      case 'handle':
      case 'trade':
      case 'sky':
        return false
    }
  }

  return {
    check(cause, action) {
      const allowed = cause.kind === 'admin' || permits(cause.kind === 'player' ? cause.playerId : undefined, action)
      return allowed ? ALLOWED : refuse('not-in-this-game')
    },
  }
}

import { type Action, ALLOWED, type Policy, refuse } from '../../../world/index.ts'

export interface Permissions {
  /** Whether a player who is not out may be hurt now. */
  harms(playerId: string): boolean
  /** Whether the game lets that player do it now. */
  allows(playerId: string, action: Action): boolean
}

const LOOT = new Set(['item', 'experience_orb'])

/**
 * Only the round builds. Nothing is dropped, picked up, opened or traded, and no player harms another, whatever a game
 * says. A new action does not compile until it has a case here.
 */
export function arenaPolicy({ harms, allows }: Permissions): Policy {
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
        if (action.entity.category === 'player') return byNature && harms(action.entity.uuid)
        return byNature || allows(playerId, action)
      case 'spawn':
        return byNature && !LOOT.has(action.entity.type)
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

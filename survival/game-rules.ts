import { z } from 'zod'
import type { JsonObject } from '../data/index.ts'
import type { Documents } from './game.ts'

export const GAME_RULES_KEY = 'game-rules'

const savedRules = z.looseObject({
  limitedCrafting: z.boolean().default(false),
  /** Set by `/difficulty`; otherwise server.properties decides. */
  difficulty: z.enum(['peaceful', 'easy', 'normal', 'hard']).optional(),
})

export type RuleValues = Readonly<Pick<z.infer<typeof savedRules>, 'limitedCrafting' | 'difficulty'>>

function parsed(saved: JsonObject): RuleValues {
  const { data, error } = savedRules.safeParse(saved)
  if (error) throw new Error(`The saved game rules are damaged: ${z.prettifyError(error)}`)
  return data
}

/** What `/gamerule` sets. The rules hold for the whole server, and are saved with the game. */
export class GameRules {
  private current: RuleValues

  /** `saved` is the document at `GAME_RULES_KEY`. Throws if it is damaged. */
  constructor(
    private readonly documents: Documents,
    saved: JsonObject | undefined,
  ) {
    this.current = parsed(saved ?? {})
    documents.watch?.(GAME_RULES_KEY, this.current, (newer) => (this.current = parsed(newer)))
  }

  get values(): RuleValues {
    return this.current
  }

  set(changes: Partial<RuleValues>): void {
    this.current = { ...this.current, ...changes }
    this.documents.save(GAME_RULES_KEY, () => this.current)
  }
}

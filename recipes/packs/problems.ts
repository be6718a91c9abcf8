export interface PackProblem {
  /** An error means that the file was left out. After a warning the rest of it still applies. */
  readonly severity: 'error' | 'warning'
  readonly pack: string
  /** The path inside the pack. Empty if the pack as a whole is meant. */
  readonly file: string
  /** Such as `result.id` or `ingredients[2]`. Empty if the file as a whole is meant. */
  readonly field: string
  readonly cause: string
}

/** One line: `gems: data/gems/recipe/ruby.json: result.id: unknown item "rubby"`. */
export function describeProblem({ pack, file, field, cause }: PackProblem): string {
  return [pack, file, field, cause].filter(Boolean).join(': ')
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

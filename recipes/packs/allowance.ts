import { MAX_MEMBERS_IN_ALL, MAX_MEMBERS_PER_PACK } from './limits.ts'

/** How many members tags may still be expanded to. A few bytes that name a tag can cost a whole registry of them. */
export class Allowance {
  private spent = 0

  private constructor(
    private readonly limit: number,
    private readonly whose: string,
    private readonly outer?: Allowance,
  ) {}

  static forLoad(): Allowance {
    return new Allowance(MAX_MEMBERS_IN_ALL, 'all packs together')
  }

  /** What it spends is spent from this one too. */
  forPack(): Allowance {
    return new Allowance(MAX_MEMBERS_PER_PACK, 'the pack', this)
  }

  /** Gives the cause, and spends nothing, if too few are left. */
  spend(members: number): string | undefined {
    if (this.spent + members > this.limit) return `tags expand to more than ${this.limit} members in ${this.whose}`
    const refusal = this.outer?.spend(members)
    if (refusal === undefined) this.spent += members
    return refusal
  }
}

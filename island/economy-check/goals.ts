/** Quests as steps, and as things that must be within reach. */
import type { Tags } from '../../recipes/index.ts'
import { MINIONS } from '../minions/data.ts'
import { TIERS } from '../minions/tiers.ts'
import type { Progression } from '../progression/data-file.ts'
import { type Quest, QUESTS } from '../quests/data.ts'
import type { Goal, Names } from '../quests/goal.ts'
import { isAmong, membersOf } from '../quests/names.ts'
import { append } from './lists.ts'
import { givenBy } from './skyblock-steps.ts'
import { type Fact, fact, leads, type Step } from './steps.ts'

/** Something that must be within reach. Any one of `facts` will do. */
export interface Target {
  /** As the data names it. */
  readonly name: string
  readonly wantedBy: string
  readonly facts: readonly Fact[]
}

export class Goals {
  /** What each deed can name, by the steps that report it. */
  private readonly subjects = new Map<string, string[]>()

  constructor(
    private readonly tags: Tags,
    private readonly progression: Progression,
    steps: readonly Step[],
  ) {
    for (const given of new Set(steps.flatMap(({ gives }) => [...gives.keys()]))) {
      const [form, deed, what] = given.split(' ')
      if (form === 'deed') append(this.subjects, deed!, what!)
    }
  }

  /** A quest pays once the one before it is complete. A daily waits only for a level. */
  *steps(): Iterable<Step> {
    const { tutorial, chains, pool, perDay } = this.progression.of(QUESTS)
    const step = ({ key, goal, reward }: Quest, before?: Quest) => {
      const parts = goal.kind === 'level' ? [] : goal.parts.map((names) => this.factsFor(goal, names))
      return leads([...parts, ...(before ? [fact.quest(before.key)] : [])], [fact.quest(key), ...givenBy(reward)])
    }
    for (const { quests } of [tutorial, ...chains]) yield* quests.map((quest, i) => step(quest, quests[i - 1]))
    if (perDay > 0) yield* pool.map((daily) => step(daily))
  }

  /** Each name on its own, even where another in its list would complete the quest. */
  *targets(): Iterable<Target> {
    for (const { key, goal } of this.progression.of(QUESTS).all.values()) {
      const [wantedBy, names] = [`the quest ${key}`, goal.parts.flat()]
      const anything = goal.kind === 'minions' ? `${goal.count} minions` : `${goal.deeds.join(' or ')} anything`
      for (const name of names) yield { name, wantedBy, facts: this.factsFor(goal, [name]) }
      if (names.length === 0 && goal.kind !== 'level')
        yield { name: anything, wantedBy, facts: this.factsFor(goal, []) }
    }
  }

  private factsFor({ kind, registry, deeds, generated, count }: Goal, names: Names): Fact[] {
    const named = (deed: string) =>
      (this.subjects.get(deed) ?? []).filter((what) => isAmong(this.tags, registry, names, what))
    const done = (deed: string) => named(deed).map((what) => (generated ? fact.generated(what) : fact.deed(deed, what)))
    if (kind === 'deed') return deeds.flatMap(done)
    if (kind === 'minions') return count <= this.mostMinions() ? done('place-minion') : []
    const members = [...membersOf(this.tags, registry, names)]
    return kind === 'standing' ? members.map(fact.block) : members
  }

  private mostMinions(): number {
    const { slots, types } = this.progression.of(MINIONS)
    return slots.base + slots.thresholds.filter((pairs) => pairs <= Object.keys(types).length * TIERS).length
  }
}

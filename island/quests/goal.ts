/** What a quest asks for, as the data file writes it and as the rules read it. */
import { z } from 'zod'
import { registryId, shortId } from '../../data/index.ts'
import { type Deed, DEEDS } from '../../survival/index.ts'
import type { Fields } from '../progression/fields.ts'

const MAX_NAMES = 16
const MAX_COUNT = 10_000_000
const MAX_HAND_IN = 36 * 64

type DeedKind = Deed['deed']
/** Whose tags a goal's names refer to. A `word` is checked against nothing. */
export type Registry = 'block' | 'entity_type' | 'item' | 'word'

/** Ids, `#tags` and beginnings of ids that end in `*`. An empty list stands for anything. */
export type Names = readonly string[]

export interface Goal {
  readonly kind: 'deed' | 'standing' | 'handIn' | 'level' | 'minions'
  readonly registry: Registry
  /** Each part must reach `count`. */
  readonly parts: readonly Names[]
  readonly count: number
  /** The rest is for the kind `deed`. */
  readonly deeds: readonly DeedKind[]
  readonly generated: boolean
  /** Deeds count even before the quest opens. */
  readonly early: boolean
}

const REGISTRIES: Partial<Record<DeedKind, Registry>> = {
  mine: 'block',
  harvest: 'block',
  kill: 'entity_type',
  breed: 'entity_type',
  shear: 'entity_type',
  deposit: 'word',
  upgrade: 'word',
  'place-minion': 'word',
  'collect-minion': 'word',
  'upgrade-minion': 'word',
}
const registryOf = (deed: DeedKind) => REGISTRIES[deed] ?? 'item'

const oneOrMore = <T>(one: z.ZodType<T>) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]) as unknown[], z.array(one).min(1).max(MAX_NAMES))

const names = oneOrMore(
  z
    .string()
    .transform((text) => text.trim().toLowerCase())
    .transform((text) => (text.startsWith('#') ? `#${shortId(text.slice(1))}` : shortId(text)))
    .pipe(
      z.string().regex(/^#?[a-z0-9_.:/-]{1,200}$|^[a-z0-9_.:/-]{1,200}\*$/, 'expected an id, a #tag or a beginning*'),
    ),
)

const amount = z.int().min(1).max(MAX_COUNT)

const written = z.strictObject({
  deed: oneOrMore(z.enum(DEEDS)).optional(),
  what: names.optional(),
  generated: z.boolean().optional(),
  early: z.boolean().optional(),
  standing: names.optional(),
  handIn: names.optional(),
  level: amount.optional(),
  minions: amount.optional(),
  count: amount.optional(),
  each: z.boolean().optional(),
})

type Written = z.output<typeof written>

/** The keys that may go with each kind. */
const KINDS: Readonly<Record<Goal['kind'], readonly string[]>> = {
  deed: ['what', 'generated', 'early', 'count', 'each'],
  standing: ['count', 'each'],
  handIn: ['count', 'each'],
  level: [],
  minions: [],
}

function goalOf(kind: Goal['kind'], goal: Written): Goal {
  const { deed: deeds = [], generated = false, early = false } = goal
  const listed = goal.what ?? goal.standing ?? goal.handIn ?? []
  return {
    kind,
    registry: deeds[0] ? registryOf(deeds[0]) : kind === 'standing' ? 'block' : 'item',
    parts: goal.each && listed.length > 0 ? listed.map((name) => [name]) : [listed],
    count: goal.level ?? goal.minions ?? goal.count ?? 1,
    deeds,
    generated,
    early,
  }
}

function problemWith(fields: Fields, { kind, registry }: Goal, name: string): string | undefined {
  if (name.endsWith('*')) return kind === 'deed' ? undefined : 'only a deed can name things with a *'
  if (name.startsWith('#') || registry === 'word') return undefined
  if (registry === 'entity_type') return registryId(registry, name) === undefined ? `unknown mob "${name}"` : undefined
  const field = registry === 'block' ? fields.block : kind === 'handIn' ? fields.item : fields.anyItem
  return field.safeParse(name).error?.issues[0]?.message
}

function* problemsOf(fields: Fields, goal: Goal, keys: readonly string[]): Iterable<string | undefined> {
  const { kind, deeds, parts, count } = goal
  const stray = keys.find((key) => key !== kind && !KINDS[kind].includes(key))
  if (stray) yield `"${stray}" does not go with "${kind}"`
  if (deeds.some((deed) => registryOf(deed) !== goal.registry)) yield 'these deeds name different kinds of thing'
  if (goal.generated && !deeds.includes('mine')) yield '"generated" goes with the deed "mine"'
  if (kind === 'handIn' && parts.length * count > MAX_HAND_IN) yield `an inventory holds ${MAX_HAND_IN} items at most`
  for (const name of parts.flat()) yield problemWith(fields, goal, name)
}

export const goalSchema = (fields: Fields): z.ZodType<Goal> =>
  written.transform((given, context) => {
    const kinds = Object.keys(KINDS) as Goal['kind'][]
    const kind = kinds.find((each) => each in given)
    if (!kind) {
      context.addIssue(`expected one of ${kinds.join(', ')}`)
      return z.NEVER
    }
    const goal = goalOf(kind, given)
    for (const problem of problemsOf(fields, goal, Object.keys(given))) if (problem) context.addIssue(problem)
    return goal
  })

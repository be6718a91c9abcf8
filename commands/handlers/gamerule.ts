import { nearest, shortId } from '../../data/index.ts'
import type { RuleValues } from '../../survival/index.ts'
import * as arg from '../arguments/index.ts'
import { type Argument, command, form, optional } from '../core/declare.ts'
import { startingWith } from '../core/matching.ts'
import { excerpt, ok, problem } from '../core/outcome.ts'

/** Each rule by its 26.1 name, and by the one that it had before. */
const RULES = new Map<string, keyof RuleValues>([
  ['limited_crafting', 'limitedCrafting'],
  ['doLimitedCrafting', 'limitedCrafting'],
])

const rule: Argument<'rule', { name: string; key: keyof RuleValues }> = {
  name: 'rule',
  shape: { parser: { type: 'word' }, askServer: true },
  read(input) {
    const typed = shortId(input.word().toLowerCase())
    const found = [...RULES].find(([name]) => name.toLowerCase() === typed)
    if (found) return ok({ name: found[0], key: found[1] })
    return problem('gamerule-unknown', { name: excerpt(typed) }, nearest(typed, [...RULES.keys()]))
  },
  suggest: (typed) => startingWith(typed, RULES.keys()),
}

export const gamerule = command(
  'gamerule',
  { level: 2 },
  form(
    [rule, optional(arg.choice('value', ['true', 'false']))],
    ({ sender, rule: { name, key }, value }, { gameRules }) => {
      if (value) gameRules.set({ [key]: value === 'true' })
      sender.say(value ? 'good' : 'plain', value ? 'gamerule-set' : 'gamerule-is', {
        name,
        value: String(gameRules.values[key]),
      })
    },
  ),
)

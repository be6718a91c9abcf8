import { describeProblem, type PackProblem } from '../../recipes/index.ts'
import * as arg from '../arguments/index.ts'
import { command, form, optional } from '../core/declare.ts'
import { excerpt } from '../core/outcome.ts'
import type { Sender } from '../sender.ts'
import type { PackChange, Services } from '../services.ts'

/** The rest are in the log. */
const PROBLEMS_SHOWN = 8
const PROBLEM_LENGTH = 400

function tellProblems(sender: Sender, problems: readonly PackProblem[]): void {
  if (sender.readsLog) return
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity))
  for (const each of errorsFirst.slice(0, PROBLEMS_SHOWN)) {
    const text = excerpt(describeProblem(each).replaceAll('§', '?'), PROBLEM_LENGTH)
    sender.say(each.severity === 'error' ? 'bad' : 'hint', 'packs-problem', { text })
  }
  if (problems.length > PROBLEMS_SHOWN)
    sender.say('hint', 'packs-more-problems', { count: problems.length - PROBLEMS_SHOWN })
}

function report(sender: Sender, { game }: Services): (change: PackChange) => void {
  sender.say('plain', 'packs-reloading')
  return (change) => {
    if ('problems' in change) tellProblems(sender, change.problems)
    if (change.ok) sender.say('good', 'packs-reloaded', { count: game.data.recipes.all.size })
    else sender.say('bad', `packs-${change.reason}`, 'name' in change ? { name: excerpt(change.name) } : {})
  }
}

export const reload = command(
  'reload',
  { level: 2 },
  // Paper asks for that word, so its operators type it.
  form([optional(arg.choice('confirm', ['confirm']))], ({ sender }, services) => {
    const problems = services.reloadProgression()
    if (!sender.readsLog)
      for (const text of problems) sender.say('bad', 'packs-problem', { text: excerpt(text, PROBLEM_LENGTH) })
    if (problems.length > 0) sender.say('bad', 'progression-kept')
    services.packs.reload(report(sender, services))
  }),
)

export const datapack = command(
  'datapack',
  { level: 2 },
  command(
    'list',
    {},
    form([optional(arg.choice('which', ['enabled', 'available']))], ({ sender, which }, { packs }) => {
      for (const kind of which ? [which] : ['enabled', 'available']) {
        const names = packs.list().flatMap(({ name, enabled }) => (enabled === (kind === 'enabled') ? name : []))
        sender.say('plain', `packs-list-${kind}`, { count: names.length, names: names.join(', ') })
      }
    }),
  ),
  command(
    'enable',
    {},
    form([arg.pack('pack', 'enable')], ({ sender, pack }, services) =>
      services.packs.enable(pack.name, pack.position, report(sender, services)),
    ),
  ),
  command(
    'disable',
    {},
    form([arg.pack('pack', 'disable')], ({ sender, pack }, services) =>
      services.packs.disable(pack.name, report(sender, services)),
    ),
  ),
)

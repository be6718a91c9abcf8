import { type Player, pointsAt, stepFrom } from '../../survival/index.ts'
import * as arg from '../arguments/index.ts'
import { command, form, optional } from '../core/declare.ts'
import { problem } from '../core/outcome.ts'

const levelOf = ({ experience }: Player) => experience.shown.level
const pointsIntoLevel = (player: Player) => player.experience.total - pointsAt(levelOf(player))

const whom = (players: readonly Player[]) => ({ players: players.length, name: players[0]!.name })
const unit = arg.choice('unit', ['points', 'levels'])
const examples = [1, 10, 30]

const add = form(
  [arg.players('targets'), arg.integer('amount', { examples }), optional(unit, 'points')],
  ({ sender, targets, amount, unit }) => {
    for (const target of targets) {
      if (unit === 'points') target.experience.add(amount)
      else target.experience.setLevel(levelOf(target) + amount)
    }
    sender.say('good', `experience-added-${unit}`, { amount, ...whom(targets) })
  },
)

/** Points are those within the present level, as in vanilla. */
const set = form(
  [arg.players('targets'), arg.integer('amount', { min: 0, examples }), optional(unit, 'points')],
  ({ sender, targets, amount, unit }) => {
    const fitting = targets.filter((target) => unit === 'levels' || amount < stepFrom(levelOf(target)))
    if (fitting.length === 0) return problem('experience-beyond-level')
    for (const target of fitting) {
      if (unit === 'points') target.experience.add(amount - pointsIntoLevel(target))
      else target.experience.setLevel(amount)
    }
    sender.say('good', `experience-set-${unit}`, { amount, ...whom(fitting) })
  },
)

const query = form([arg.player('target'), unit], ({ sender, target, unit }) => {
  const amount = unit === 'points' ? pointsIntoLevel(target) : levelOf(target)
  sender.say('plain', `experience-has-${unit}`, { amount, name: target.name })
})

export const experience = command(
  'experience',
  { aliases: ['xp'], level: 2 },
  command('add', {}, add),
  command('set', {}, set),
  command('query', {}, query),
)

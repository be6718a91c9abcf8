import * as arg from '../arguments/index.ts'
import { command, form, optional } from '../core/declare.ts'
import { problem } from '../core/outcome.ts'
import { showTicks } from './lag.ts'

export const tick = command(
  'tick',
  { level: 3 },
  command('query', {}, form([], showTicks)),
  command(
    'sprint',
    {},
    form([arg.time('time', { min: 1 })], ({ sender, time }, { control }) => {
      sender.say('plain', 'sprint-started', { ticks: time })
      control.sprint(time, ({ ticks, ms }) => {
        sender.say('good', 'sprint-finished', { ticks, ms: Math.round(ms), each: ticks > 0 ? ms / ticks : 0 })
      })
    }),
    form([arg.choice('stop', ['stop'])], ({ sender }, { control }) =>
      control.stopSprint() ? sender.say('good', 'sprint-stopped') : problem('sprint-not-running'),
    ),
  ),
)

/** Paper's name for `tick query`. */
export const tps = command('tps', { level: 3 }, form([], showTicks))

/** Every save is flushed, so the word changes nothing. */
export const saveAll = command(
  'save-all',
  { level: 4 },
  form([optional(arg.choice('flush', ['flush']))], ({ sender }, { control }) => {
    sender.say('plain', 'save-started')
    control.saveAll(() => sender.say('good', 'save-finished'))
  }),
)

export const stop = command(
  'stop',
  { level: 4 },
  form([], ({ sender }, { control }) => {
    sender.say('plain', 'stop-started')
    control.stop()
  }),
)

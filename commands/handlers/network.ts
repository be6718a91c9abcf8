import { command, form } from '../core/declare.ts'
import { problem } from '../core/outcome.ts'

const drain = (on: boolean) =>
  form([], ({ sender }, { network }) => {
    if (!network) return problem('network-alone')
    if (!network.drain(on)) return problem('network-nowhere-to-drain')
    return sender.say('good', on ? 'network-drain-started' : 'network-drain-ended')
  })

export const networkCommand = command(
  'network',
  { level: 4 },
  form([], ({ sender }, { network }) => {
    if (!network) return problem('network-alone')
    for (const { isThis, ...server } of network.servers()) {
      sender.say(isThis ? 'good' : 'plain', 'network-server', { ...server, which: isThis ? 'this' : 'other' })
    }
    return undefined
  }),
  command('drain', {}, drain(true)),
  command('resume', {}, drain(false)),
)

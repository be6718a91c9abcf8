import { PICKUPS } from '../core/index.ts'
import type { HelpPage } from '../paint/index.ts'
import { Cursor, type Controls, type Screen } from './screen.ts'

const TOPICS = ['keys', 'pickups', 'rules', 'scoring'] as const
const TERMS = { rules: ['balls', 'blocks', 'ice', 'wind'], scoring: ['combo', 'time', 'attempts', 'lives'] }

function entriesOf(controls: Controls, topic: (typeof TOPICS)[number]): HelpPage['entries'] {
  const about = (subject: string) => controls.text(`about-${subject}`)
  switch (topic) {
    case 'keys':
      return ['walk', 'climb', 'fire', 'pause'].map((key) => ({ key: controls.text(`key-${key}`), text: about(key) }))
    case 'pickups':
      return PICKUPS.map((pickup) => ({ pickup, text: about(pickup) }))
    case 'rules':
    case 'scoring':
      return TERMS[topic].map((term) => ({ term: controls.text(`term-${term}`), text: about(term) }))
  }
}

/** Any direction turns the page. So does Space, which closes the last one. */
export function helpScreen(controls: Controls): Screen {
  const cursor = new Cursor(controls, () => TOPICS.length)
  const next = (index: number) => (index === TOPICS.length - 1 ? controls.close() : cursor.moveTo(index + 1))
  return {
    name: 'help',
    press: (button) => cursor.press(button === 'left' ? 'up' : button === 'right' ? 'down' : button, next),
    page: () => ({
      kind: 'help',
      theme: 'snow',
      title: controls.text(`topic-${TOPICS[cursor.index]}`),
      hint: controls.text('hint-help', { page: cursor.index + 1, pages: TOPICS.length }),
      entries: entriesOf(controls, TOPICS[cursor.index]!),
    }),
  }
}

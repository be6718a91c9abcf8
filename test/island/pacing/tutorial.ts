/** A newcomer's way from the lobby to the tutorial's end, led by what the game says in Polish. */
import { waitFor } from '../../survival/first-hour/skills/gathering.ts'
import { latestHint, sidebarQuest, STEP_LINE, toldToType } from './screens.ts'
import { STEPS } from './steps.ts'

const LAST_LINE = /ostatni krok samouczka/

const wasTold = ({ client }, pattern) => client.messages.some((line) => pattern.test(line))

/** Without a type, it types just what the welcome says. */
export async function moveIn(who, type) {
  await who.command([toldToType(who, /Użyj (\/island create) aby/), ...(type ? [type] : [])].join(' '))
  while (!wasTold(who, /wyspa jest gotowa/)) await who.wait(5)
  await who.command(toldToType(who, /Użyj (\/island) aby się na nią przenieść/))
  while (!wasTold(who, STEP_LINE)) await who.wait(5)
  await who.wait(20)
}

function stepFor(who, { text }) {
  const [id, step] = Object.entries(STEPS).find(([, { task }]) => task.test(text)) ?? []
  if (!step) throw new Error(`The sidebar asks for something unknown: ${text}`)
  const hint = latestHint(who)
  const untold = step.relies.filter((words) => !words.test(hint))
  if (untold.length > 0) throw new Error(`The hint for "${text}" does not say ${untold}: ${hint}`)
  return { id, ...step }
}

/** Calls `done(id)` after each step that it had to play. Each must be over within a minute of doing what it said. */
export async function playTutorial(who, site, done = () => {}) {
  const { messages } = who.client
  for (let read = messages.findIndex((line) => STEP_LINE.test(line)); !wasTold(who, LAST_LINE);) {
    await who.read(messages.slice(read))
    read = messages.length
    const quest = sidebarQuest(who)
    const { id, task, play } = stepFor(who, quest)
    await play(who, site, quest)
    await waitFor(who, `end to "${quest.text}"`, 1, () => !task.test(sidebarQuest(who).text) || wasTold(who, LAST_LINE))
    done(id)
  }
}

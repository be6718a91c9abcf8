/** Reading the sidebar, the chat and the windows, in Polish. */
import { matches } from '../../survival/first-hour/skills/pockets.ts'

const POCKETS = 36
export const STEP_LINE = /^Krok \d+ z \d+/

export const latestHint = ({ client: { messages } }) =>
  messages[messages.findLastIndex((line) => STEP_LINE.test(line)) + 1]

/** The quest under the sidebar's gap, as `{ text, have, need, rewardWaits }`. */
export function sidebarQuest({ client }) {
  const { lines } = client.sidebar
  const text = lines.slice(lines.lastIndexOf('') + 1).join(' ')
  const [have, need] = /(\d+)\/(\d+)/.exec(text)?.slice(1).map(Number) ?? []
  return { text, have, need, rewardWaits: text.includes('Nagroda czeka') }
}

/** What the latest line of chat that matches says to type: the pattern's first group. */
export function toldToType({ client }, pattern) {
  const line = client.messages.findLast((each) => pattern.test(each))
  if (!line) throw new Error(`Nothing in the chat matches ${pattern}: ${client.messages.slice(-3)}`)
  return pattern.exec(line)[1]
}

/** The open window's icon of that name or item, with its `slot`. */
export function iconOf(who, wanted) {
  const icons = who.client.window ? who.slots.slice(0, -POCKETS) : []
  const slot = icons.findIndex((icon) => matches(icon, wanted))
  return slot < 0 ? undefined : { ...icons[slot], slot }
}

export async function press(who, wanted) {
  const icon = iconOf(who, wanted)
  if (!icon) throw new Error(`No icon ${wanted} among: ${who.slots.flatMap((each) => each?.name ?? each?.item ?? [])}`)
  await who.click(icon.slot)
  await who.wait(1)
}

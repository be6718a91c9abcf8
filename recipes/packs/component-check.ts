import type { JsonObject } from '../../data/index.ts'
import { quoted } from './fields.ts'

/** Judges a stack's components, already in their 26.1 form. A problem starts with the component's key and a colon. */
export type ComponentCheck = (
  components: JsonObject,
) => { ok: true; components: JsonObject } | { ok: false; problem: string }

type Judged = { ok: true; components: JsonObject } | { ok: false; path: string[]; cause: string }

/** Runs the check, and parts its problem into the component's key, if it names one, and the cause. */
export function judgeComponents(components: JsonObject, check: ComponentCheck): Judged {
  const checked = check(components)
  if (checked.ok) return checked
  const key = Object.keys(components).find((each) => checked.problem.startsWith(`${each}: `))
  if (key === undefined) return { ok: false, path: [], cause: checked.problem }
  const cause = checked.problem.slice(key.length + 2)
  const named = cause === 'unknown component' ? `${cause} ${quoted(key.replace(/^!/, ''))}` : cause
  return { ok: false, path: [key], cause: named }
}

import type { Json } from '../../data/index.ts'
import { checkComponents } from '../../protocol/index.ts'
import type { ComponentCheck, ComponentIssue } from '../../recipes/index.ts'

/** A result may hold what clients can be sent. A real component that we cannot send yet costs only itself. */
export const sendableComponents: ComponentCheck = (components) => {
  const issues: ComponentIssue[] = []
  const kept: [string, Json | undefined][] = []
  for (const [component, value] of Object.entries(components)) {
    const cause = checkComponents({ [component]: value })?.slice(`${component}: `.length)
    if (cause === undefined) kept.push([component, value])
    else if (cause === 'not supported') issues.push({ severity: 'warning', component, cause: `${cause}, and left out` })
    else issues.push({ severity: 'error', component, cause })
  }
  const sendable = Object.fromEntries(kept)
  const cause = checkComponents(sendable)
  return { components: sendable, issues: cause ? [...issues, { severity: 'error', cause }] : issues }
}

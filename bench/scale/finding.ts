import { markdown } from '../report.ts'

/** One figure, and its goal if it has one. */
export interface Finding {
  readonly label: string
  readonly value: number
  readonly digits?: number
  readonly atMost?: number
  readonly atLeast?: number
}

function verdict({ value, atMost, atLeast }: Finding): string {
  if (atMost !== undefined) return `at most ${atMost}: ${value <= atMost ? 'met' : 'missed'}`
  return atLeast === undefined ? '' : `at least ${atLeast}: ${value >= atLeast ? 'met' : 'missed'}`
}

export const tableOf = (findings: readonly Finding[]): string =>
  markdown(
    ['Measure', 'Wyspa', 'Goal'],
    findings.map((finding) => [finding.label, finding.value.toFixed(finding.digits), verdict(finding)]),
  )

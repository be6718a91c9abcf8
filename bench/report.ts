import { availableParallelism, cpus } from 'node:os'
import { CROWD, type Figures, PLAYERS } from './measure.ts'

interface Row {
  label: string
  figure: keyof Figures
  digits: number
  /** Wyspa's figure is to be at most the peer's divided by this. */
  goal?: number
}

const ROWS: readonly Row[] = [
  { label: 'Start-up, ms', figure: 'startMs', digits: 0, goal: 1 },
  { label: 'Start-up, ms of CPU', figure: 'startCpuMs', digits: 0 },
  { label: 'Idle memory, MiB', figure: 'idleRssMiB', digits: 0, goal: 1 },
  { label: 'Idle memory after 30 s, MiB', figure: 'longIdleRssMiB', digits: 0 },
  { label: 'Idle CPU, % of a core', figure: 'idleCpuPercent', digits: 1 },
  { label: 'First join after the start, ms of CPU', figure: 'firstJoinCpuMs', digits: 0 },
  { label: 'Join of a new player, ms of CPU', figure: 'newJoinCpuMs', digits: 1, goal: 10 },
  { label: 'Join of a returning player, ms of CPU', figure: 'returningJoinCpuMs', digits: 1, goal: 10 },
  { label: 'Memory per extra player, MiB', figure: 'playerRssMiB', digits: 2, goal: 6 },
  { label: `Memory with ${PLAYERS} players, MiB`, figure: 'fullRssMiB', digits: 0 },
  { label: `${PLAYERS} moving players, % of a core`, figure: 'movingCpuPercent', digits: 1, goal: 3 },
  { label: 'Ticks a second meanwhile', figure: 'ticksPerSecond', digits: 1 },
  { label: `${CROWD} moving players together, % of a core`, figure: 'crowdCpuPercent', digits: 1, goal: 5 },
  { label: 'Ticks a second meanwhile', figure: 'crowdTicksPerSecond', digits: 1 },
]

export interface Result {
  name: string
  figures: Figures
}

function comparison({ figure, goal }: Row, ours: Result, theirs: Result): string[] {
  const ratio = ours.figures[figure] / theirs.figures[figure]
  if (!Number.isFinite(ratio)) return ['', '']
  return [ratio.toFixed(2), goal ? `${(1 / goal).toFixed(2)}: ${ratio <= 1 / goal ? 'met' : 'missed'}` : '']
}

export function table(ours: Result, theirs?: Result): string {
  const results = theirs ? [ours, theirs] : [ours]
  const head = ['Measure', ...results.map(({ name }) => name), ...(theirs ? ['Ratio', 'Goal, at most'] : [])]
  const body = ROWS.map((row) => [
    row.label,
    ...results.map(({ figures }) => figures[row.figure].toFixed(row.digits)),
    ...(theirs ? comparison(row, ours, theirs) : []),
  ])
  return markdown(head, body)
}

/** A Markdown table, padded as the formatter pads it. */
export function markdown(head: readonly string[], body: readonly (readonly string[])[]): string {
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((cells) => cells[i]!.length)))
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i]!)).join(' | ')} |`)
    .join('\n')
}

/** `load` is the load average from before the run. */
export function footnote(load: number): string {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`
  return `Node ${process.versions.node}, ${process.platform}, ${machine}; load ${load.toFixed(1)} at the start.`
}

/** The economy's part of `wyspa check`. */
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { z } from 'zod'
import { packagePath } from '../../data/index.ts'
import { checkEconomy, type EconomyReport, type Unreachable } from '../../island/index.ts'
import { canonicalComponents } from '../../protocol/index.ts'
import type { GameData } from '../../recipes/index.ts'
import { loadProgression } from '../progression.ts'
import { SettingsError } from '../settings/index.ts'
import { openTemplates } from '../templates/index.ts'
import { counted } from './packs.ts'
import { buildAreaOf, warningLog } from './server-folder.ts'

const names = z.array(z.string())
const expectedSchema = z.strictObject({ items: names, mobs: names, waiting: z.record(z.string(), names) })

export interface EconomyCheck {
  /** What is wrong with the progression files, each with its line. The server would not start. */
  readonly broken: readonly string[]
  /** Files, or parts of them, that the server would go without. */
  readonly ignored: readonly string[]
  /** Missing if a file is broken. */
  readonly report?: EconomyReport
}

/** `dir` is a server's folder, with its templates and progression files. */
export async function examineEconomy(data: GameData, dir: string | undefined): Promise<EconomyCheck> {
  const ignored: string[] = []
  const log = warningLog((line) => ignored.push(line))
  try {
    const progression = loadProgression(dir, (line) => log.warn(line))
    const types = openTemplates(dir, { log, canonicalComponents, buildArea: buildAreaOf(dir) })
    const expected = expectedSchema.parse(parse(readFileSync(packagePath('data/economy/expected.yml'), 'utf8')))
    return { broken: [], ignored, report: await checkEconomy({ data, progression, types, expected }) }
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error
    return { broken: error.problems, ignored }
  }
}

/** What `--strict` asks. */
export const isSound = ({ complete, unreachable, loops, emptyBlueprints }: EconomyReport): boolean =>
  complete && unreachable.length + loops.length + emptyBlueprints.length === 0

function findingsOf(report: EconomyReport): string[] {
  const where = ({ islands }: Unreachable) =>
    islands.length < report.islands.length ? ` on ${islands.join(', ')}` : ''
  const waiting = new Map<string, Set<string>>()
  for (const { name, waitsFor } of report.waiting) waiting.set(waitsFor, (waiting.get(waitsFor) ?? new Set()).add(name))
  return [
    ...report.unreachable.map((each) => `unreachable: ${each.name}${where(each)}, for ${each.wantedBy}`),
    ...report.loops.map(({ gain, steps }) => {
      const round = steps.map(({ times, action }) => (times === 1 ? action : `${times} x ${action}`))
      return `loop: gains ${counted(gain, 'coin')}: ${round.join(', ')}`
    }),
    ...report.emptyBlueprints.map(
      ({ blueprint, recipe }) => `blueprint: ${blueprint} names ${recipe}, which is no locked recipe`,
    ),
    ...[...waiting].map(([part, blocks]) => `waits for ${part}: ${[...blocks].join(', ')}`),
    ...(report.shopOnly.length > 0 ? [`only from the shop: ${report.shopOnly.join(', ')}`] : []),
    ...(report.complete ? [] : ['incomplete: a search met its limit, so these lists may be wrong']),
  ]
}

/** None of them has the form of a pack's line, so a program that reads those can pass over these. */
export function economyLines({ broken, ignored, report }: EconomyCheck): string[] {
  const totals = report
    ? `${report.unreachable.length} unreachable, ${counted(report.loops.length, 'loop')}, ${counted(report.emptyBlueprints.length, 'empty blueprint')}`
    : 'not checked'
  const details = [
    ...broken.map((line) => `broken: ${line}`),
    ...ignored.map((line) => `ignored: ${line}`),
    ...(report ? findingsOf(report) : []),
  ]
  return [`Economy - ${totals}`, ...details.map((line) => `  ${line}`)]
}

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { builtinPack, describeProblem, type LoadedPack, type PackProblem } from '../../recipes/index.ts'
import { economyLines, examineEconomy, isSound } from './economy.ts'
import { counted, loadTyped, printable, runTool, UsageError } from './packs.ts'
import { enabledPacks, serverFolder } from './server-folder.ts'
import { typedPath } from './typed-path.ts'

export interface CheckFlags {
  pack?: string[]
  json?: boolean
  dump?: string
  dir?: string
  strict?: boolean
}

/**
 * Exits with 1 if any pack has a problem, or a progression file is broken. Warnings alone do not count, and findings about
 * the economy only with `strict`.
 */
export function runCheck({ pack = [], json, dump, dir: typedDir, strict }: CheckFlags): Promise<void> {
  return runTool(async () => {
    const dir = typedDir === undefined ? undefined : serverFolder(typedDir)
    const passedOver: string[] = []
    const first = dir === undefined ? undefined : await enabledPacks(dir, (line) => passedOver.push(line))
    const { data, packs, problems, wyspa } = await loadTyped(pack, { shadowing: true, first })
    if (dump !== undefined) {
      const written = dumpBuiltin(typedPath(dump))
      console[json ? 'error' : 'log'](`Wrote the built-in pack, ${counted(written, 'file')}, to ${typedPath(dump)}`)
    }
    const examined = await examineEconomy(data, dir)
    const economy = { ...examined, ignored: [...passedOver, ...examined.ignored] }
    const { report, ...files } = economy
    if (json) {
      const all = { packs: packs.map(asJson), wyspaPack: asJson(wyspa), economy: { ...files, ...report } }
      console.log(JSON.stringify(all, null, 2))
    } else {
      const ofWyspa = wyspa.problems.map((problem) => `  built-in: ${describeProblem(problem)}`)
      console.log([...packs.flatMap(asLines), ...economyLines(economy), ...ofWyspa].map(printable).join('\n'))
    }
    if (problems.some(isError) || !report) return false
    return !strict || (isSound(report) && !wyspa.problems.some(isError))
  })
}

const isError = ({ severity }: PackProblem) => severity === 'error'

function asJson({ name, recipes, disabled, problems }: LoadedPack): object {
  const entry = (problem: PackProblem) => ({
    file: problem.file,
    message: describeProblem({ ...problem, pack: '', file: '' }),
  })
  const warnings = problems.filter((problem) => !isError(problem))
  return { name, recipes, disabled, problems: problems.filter(isError).map(entry), warnings: warnings.map(entry) }
}

function asLines({ name, recipes, disabled, problems }: LoadedPack): string[] {
  const errors = problems.filter(isError)
  const warnings = problems.filter((problem) => !isError(problem))
  const totals = [counted(recipes, 'recipe'), `${disabled} disabled`, counted(errors.length, 'problem')]
  return [
    `${name}: ${totals.join(', ')}, ${counted(warnings.length, 'warning')}`,
    ...errors.map((problem) => `  problem: ${describeProblem(problem)}`),
    ...warnings.map((problem) => `  warning: ${describeProblem(problem)}`),
  ]
}

/** Writes indented JSON. Refuses, before writing anything, a folder in which it would overwrite a different file. */
function dumpBuiltin(folder: string): number {
  const pack = builtinPack()
  mkdirSync(folder, { recursive: true })
  const existing = new Set(readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)))
  const files = [...pack.paths()].map((path) => ({
    file: join(folder, path),
    text: `${JSON.stringify(JSON.parse(pack.read(path)), null, 2)}\n`,
  }))
  const clash = files.find(({ file, text }) => existing.has(file) && readFileSync(file, 'utf8') !== text)
  if (clash) throw new UsageError(`The dump would overwrite ${clash.file}. Name an empty folder.`)
  for (const { file, text } of files) {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, text)
  }
  return files.length
}

import type { Progress } from '../transfer/index.ts'

const QUIET_MS = 1000

/** On standard error, and only once a job has taken a second: then each new stage, and how far it is once a second. */
export function showProgress(now = () => performance.now(), print = (line: string) => console.error(line)): Progress {
  const start = now()
  let shownAt = start
  return (stage) => {
    if (now() - start >= QUIET_MS) print(`${stage}...`)
    return (done, total) => {
      if (now() - shownAt < QUIET_MS) return
      shownAt = now()
      print(`${stage}: ${Math.floor((100 * done) / (total || 1))}%`)
    }
  }
}

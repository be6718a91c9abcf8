/** Copies of the server's data, by hand and on a schedule. Start at archive.ts. */
import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { packagePath } from '../../data/index.ts'
import type { Attach, Hosting } from '../attachment.ts'
import { listBackups, placesOf } from './archive.ts'

const HOUR_MS = 3_600_000
const LOOK_MS = 60_000
const RETRY_MS = 15 * 60_000
/** Node runs only compiled code, so a caller that runs from source borrows the build's. */
const JOB = packagePath('dist/server/backups/job.js')

/** The time counts from the newest scheduled backup on disk, so restarts neither put one off nor bring one on. */
async function backUpIfDue({ settings, log }: Hosting, signal: AbortSignal): Promise<void> {
  const { dir, folder } = placesOf(settings)
  const { everyHours, keep } = settings.backups
  const now = Date.now()
  const last = (await listBackups(folder)).find(({ kind, takenAt }) => kind === 'scheduled' && takenAt <= now)
  if (last && now - last.takenAt < everyHours * HOUR_MS) return
  const args = [JOB, dir, folder, String(keep)]
  const { stdout } = await promisify(execFile)(process.execPath, args, { signal, windowsHide: true })
  log.info(`Backed up to ${stdout.trim()}`)
}

async function keepBackingUp(hosting: Hosting, signal: AbortSignal): Promise<void> {
  const interval = Math.max(1000, hosting.settings.backups.everyHours * HOUR_MS)
  for (let wait = LOOK_MS; !signal.aborted;) {
    try {
      await sleep(Math.min(wait, interval), undefined, { signal, ref: false })
      await backUpIfDue(hosting, signal)
      wait = LOOK_MS
    } catch (error) {
      const { stderr, message } = error as Error & { stderr?: string }
      if (!signal.aborted)
        hosting.log.error(`The scheduled backup failed, and will be tried again: ${stderr?.trim() || message}`)
      wait = RETRY_MS
    }
  }
}

export const attachBackups: Attach = (hosting) => {
  const { backups, cluster } = hosting.settings
  if (backups.everyHours === 0) return Promise.resolve(undefined)
  if (cluster.database) {
    hosting.log.info('Wyspa makes no backups of PostgreSQL. Schedule pg_dump instead.')
    return Promise.resolve(undefined)
  }
  const stopping = new AbortController()
  const running = keepBackingUp(hosting, stopping.signal)
  return Promise.resolve({ close: () => (stopping.abort(), running) })
}

/** One scheduled backup, as a process of its own. Its arguments are the server's folder, the backups' and the kept count. */
import { pruneBackups, takeBackup } from './archive.ts'

const [dir, folder, keep] = process.argv.slice(2) as [string, string, string]
try {
  const backup = await takeBackup({ dir, folder }, 'scheduled')
  await pruneBackups(folder, Number(keep), backup)
  console.log(backup.path)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}

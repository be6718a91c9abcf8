/** Real installs with npm, outside the checkout. They take the last commit, not the work tree. */
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import sqlite from 'better-sqlite3/package.json' with { type: 'json' }
import { plainEnv, ROOT, tempFolder } from '../support/server-process.ts'

export const INSTALL_MS = 1_200_000

/** A failure's message has what the program printed. */
export function run(program, args, cwd, env = {}) {
  return promisify(execFile)(program, args, { cwd, env: { ...plainEnv(), ...env }, timeout: INSTALL_MS }).catch(
    (error) => {
      error.message += error.stdout
      throw error
    },
  )
}

/**
 * Variables for an install. better-sqlite3's install script still runs, but is offered the checkout's binding in place
 * of the prebuilt one that it would download. Where it cannot download, that saves minutes of compiling each time.
 */
export async function withPrebuiltSqlite() {
  const folder = tempFolder()
  const name = `better-sqlite3-v${sqlite.version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`
  await run(
    'tar',
    ['-czf', join(folder, name), 'build/Release/better_sqlite3.node'],
    join(ROOT, 'node_modules/better-sqlite3'),
  )
  return { npm_config_better_sqlite3_local_prebuilds: folder, npm_config_prefer_offline: 'true' }
}

export async function clone() {
  const root = join(tempFolder(), 'wyspa')
  await run('git', ['clone', '--quiet', ROOT, root])
  return root
}

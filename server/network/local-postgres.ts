import { execFile } from 'node:child_process'
import { randomBytes, randomInt } from 'node:crypto'
import { chownSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { SettingsError } from '../settings/index.ts'

const run = promisify(execFile)
/** Debian keeps these programs off the path, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql'
const USER = 'wyspa'
const NOBODY = 65534
/** Below those that systems hand out by themselves. One that is taken is passed over for another, a few times. */
const PORTS = { from: 15_432, to: 25_000, tries: 3 }

function findPrograms(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => Number(b) - Number(a)) : []
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((each) => join(DEBIAN_VERSIONS, each, 'bin')),
  ]
  const found = folders.find((folder) => ['pg_ctl', 'pg_ctl.exe'].some((name) => existsSync(join(folder, name))))
  if (found) return found
  throw new SettingsError(
    'PostgreSQL was not found. Install it (on Debian: apt install postgresql), or give --database.',
  )
}

/** A PostgreSQL server of its own in a folder, on loopback and with a password. */
export class LocalPostgres {
  private readonly programs = findPrograms()
  /** PostgreSQL refuses to run as root. */
  private readonly identity = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  private readonly data: string
  private readonly passwordFile: string

  private constructor(
    private readonly folder: string,
    readonly port: number,
  ) {
    this.data = join(folder, 'data')
    this.passwordFile = join(folder, 'password')
  }

  /** Creates it if the folder holds none. Rejects with a `SettingsError`. */
  static async start(folder: string): Promise<LocalPostgres> {
    for (let tries = 1; ; tries++) {
      const postgres = new LocalPostgres(folder, randomInt(PORTS.from, PORTS.to))
      if (!existsSync(join(postgres.data, 'PG_VERSION'))) await postgres.create()
      try {
        return await postgres.start().then(() => postgres)
      } catch (error) {
        if (tries === PORTS.tries) throw error
      }
    }
  }

  urlOf(database = 'postgres'): string {
    return `postgres://${USER}:${readFileSync(this.passwordFile, 'utf8')}@127.0.0.1:${this.port}/${database}`
  }

  start(): Promise<void> {
    const options = `-p ${this.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`
    return this.call('pg_ctl', ['start', '-w', '-D', this.data, '-l', join(this.folder, 'log'), '-o', options])
  }

  /** `immediate` is as good as a crash. */
  stop(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    return this.call('pg_ctl', ['stop', '-w', '-D', this.data, '-m', mode])
  }

  private async create(): Promise<void> {
    mkdirSync(this.folder, { recursive: true })
    writeFileSync(this.passwordFile, randomBytes(24).toString('hex'), { mode: 0o600 })
    if (this.identity) for (const path of [this.folder, this.passwordFile]) chownSync(path, NOBODY, NOBODY)
    const access = ['-U', USER, '-A', 'scram-sha-256', '--pwfile', this.passwordFile]
    await this.call('initdb', ['-D', this.data, '-E', 'UTF8', '--no-locale', ...access])
  }

  private async call(program: string, args: readonly string[]): Promise<void> {
    try {
      await run(join(this.programs, program), args, { ...this.identity, cwd: this.folder })
    } catch (error) {
      const { stderr, message } = error as Error & { stderr?: string }
      const asRoot = this.identity
        ? ' Under root it runs as the user nobody, who must be able to reach that folder.'
        : ''
      const cause = (stderr || message).trim().replace(/\s+/g, ' ')
      throw new SettingsError(`PostgreSQL's ${program} failed in ${this.folder}: ${cause}${asRoot}`)
    }
  }
}

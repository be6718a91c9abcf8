import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Hosting } from '../attachment.ts'
import { Calls } from './calls.ts'
import { type Backstage, handleFor } from './handle.ts'
import { News } from './news.ts'
import { Tenant } from './tenant.ts'
import type { Cleanup, Module, Wyspa } from './types.ts'

const SETUP_SECONDS = 10
const CLEANUP_SECONDS = 5

function within<T>(seconds: number, work: T): Promise<Awaited<T>> {
  let timer: NodeJS.Timeout
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it took over ${seconds} s`)), seconds * 1000)
  })
  return Promise.race([work, late]).finally(() => clearTimeout(timer))
}

async function setUp(path: string, wyspa: Wyspa): Promise<void | Cleanup> {
  if (!existsSync(path)) throw new Error(`there is no file at ${path}`)
  const { default: module } = (await import(pathToFileURL(path).href)) as { default?: unknown }
  if (typeof module !== 'function') throw new Error('its default export must be a function')
  return (module as Module)(wyspa)
}

/** Everyone who uses the API: the program that started the server, and the modules of config.yml. */
export class Extensions {
  /** For that program. */
  readonly api: Wyspa
  private readonly backstage: Backstage
  private readonly cleanups: (() => Promise<unknown>)[] = []
  private closed = false

  constructor(
    private readonly hosting: Hosting,
    server: Pick<Wyspa, 'address' | 'stop'>,
  ) {
    const { tasks, realm, skyblock } = hosting.game
    const calls = new Calls(tasks, (then) => realm.whenSaved(then))
    this.backstage = { ...hosting, ...server, calls, news: new News(skyblock) }
    this.api = handleFor(this.backstage, this.tenant('api', false))
  }

  /** One after another, while the game ticks. One that fails loses its commands and listeners. Never rejects. */
  async loadModules(): Promise<void> {
    const { settings, log } = this.hosting
    for (const [path, name] of new Map(settings.modules.load.map((name) => [resolve(settings.dir, name), name]))) {
      if (this.closed) return
      const tenant = this.tenant(name, true)
      const wyspa = handleFor(this.backstage, tenant)
      const loaded = await tenant.run('The module was not loaded', () => within(SETUP_SECONDS, setUp(path, wyspa)))
      if (loaded) log.info(`Loaded the module ${name}`)
      else tenant.evict()
      const cleanup = loaded?.value
      if (typeof cleanup === 'function')
        this.cleanups.push(() => tenant.run('Its cleanup failed', () => within(CLEANUP_SECONDS, cleanup())))
    }
  }

  /** After the last tick. The save does not wait for modules. */
  async close(lastSave: Promise<void>): Promise<void> {
    this.closed = true
    await Promise.all([this.backstage.calls.close(lastSave), ...this.cleanups.splice(0).map((cleanup) => cleanup())])
  }

  private tenant(name: string, isModule: boolean): Tenant {
    return new Tenant(name, this.hosting.log, this.hosting.game.timings.now, isModule)
  }
}

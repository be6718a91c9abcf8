import type { Skyblock, Storage } from '../../island/index.ts'
import { type ChangeNotice, isDamage } from '../../storage/index.ts'
import type { Checkpoints } from '../game/checkpoints.ts'
import type { DocumentStore } from '../game/documents.ts'
import type { Tasks } from '../game/tasks.ts'

export interface ReplicaOptions {
  readonly storage: Pick<Storage, 'islands' | 'document'>
  readonly checkpoints: Checkpoints
  readonly documents: DocumentStore
  readonly tasks: Tasks
  directory(): Skyblock['directory']
  /** Who is playing here or logging in. Their islands must be in memory. */
  players(): Iterable<string>
  isHere(playerId: string): boolean
  readonly logFailure: (what: string, error: unknown) => void
}

/** Keeps the island records and shared documents in memory up with what other nodes save. */
export class Replicas {
  private readonly islands = new Set<string>()
  private readonly documents = new Set<string>()
  /** Players who may have come onto a team that is not in memory. */
  private readonly members = new Set<string>()

  constructor(private readonly options: ReplicaOptions) {}

  distrust({ islands, documents, joined }: ChangeNotice): void {
    const directory = this.options.directory()
    for (const id of islands) if (directory.has(id)) this.islands.add(id)
    for (const key of documents) if (this.options.documents.isWatched(key)) this.documents.add(key)
    for (const id of joined) if (this.options.isHere(id)) this.members.add(id)
  }

  distrustAll(): void {
    const [islands, documents] = [this.options.directory().ids(), this.options.documents.watchedKeys()]
    this.distrust({ kind: 'changed', islands, documents, joined: [...this.options.players()] })
  }

  /** Reads again all that is distrusted, and calls back, perhaps at once, with whether that worked. One at a time. */
  refresh(then: (fresh: boolean) => void): void {
    if (this.islands.size + this.documents.size + this.members.size === 0) return then(true)
    // Unsaved changes can be laid over what is read only if none is on its way to the database.
    this.options.checkpoints.between((done) => {
      this.options.tasks.whenDone(this.read(), (outcome) => {
        done()
        if (outcome.ok) this.take(outcome.value)
        then(outcome.ok)
      })
    })
  }

  private async read() {
    const { storage, logFailure } = this.options
    const document = (key: string) =>
      storage.document(key).catch((error: unknown) => {
        if (!isDamage(error)) throw error
        return void logFailure(`Could not read ${key}`, error)
      })
    const teams = [...this.members].flatMap((playerId) =>
      (['player', 'society'] as const).map((kind) => storage.islands({ by: 'member', playerId, kind })),
    )
    const [islands, documents] = await Promise.all([
      Promise.all([storage.islands({ by: 'ids', ids: [...this.islands] }), ...teams]),
      Promise.all([...this.documents].map(async (key) => ({ key, data: await document(key) }))),
    ])
    return { islands, documents }
  }

  private take({ islands, documents }: Awaited<ReturnType<Replicas['read']>>): void {
    const { checkpoints, logFailure } = this.options
    const attempt = (what: string, work: () => void) => {
      try {
        work()
      } catch (error) {
        logFailure(`Could not take up another server's change to ${what}`, error)
      }
    }
    for (const stale of [this.islands, this.documents, this.members]) stale.clear()
    for (const { key, data } of documents) if (data) attempt(key, () => this.options.documents.follow(key, data))
    for (const { id, problem } of islands.flatMap(({ damaged }) => damaged))
      logFailure(`Could not read island ${id}`, new Error(problem))
    for (const record of islands.flatMap(({ records }) => records))
      attempt(record.id, () => this.options.directory().follow(checkpoints.rebase(record)))
  }
}

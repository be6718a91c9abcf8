import type { Storage } from '../../island/index.ts'
import type { Documents } from '../../survival/index.ts'
import type { JsonObject } from '../../world/index.ts'
import type { Tasks } from './tasks.ts'

/** Documents on their way to the database, laid over those that are in it. */
export class DocumentStore implements Documents {
  private readonly changed = new Map<string, () => JsonObject>()
  /** What the last capture took. The next comes only after that one is on disk. */
  private inFlight = new Map<string, JsonObject>()

  constructor(
    private readonly storage: Pick<Storage, 'document'>,
    private readonly tasks: Tasks,
    private readonly logFailure: (what: string, error: unknown) => void,
  ) {}

  /** The newest version, saved yet or not. Rejects if its row is damaged. */
  async read(key: string): Promise<JsonObject | undefined> {
    return this.changed.get(key)?.() ?? this.inFlight.get(key) ?? this.storage.document(key)
  }

  load(key: string, then: Parameters<Documents['load']>[1]): void {
    this.tasks.whenDone(this.read(key), (outcome) => {
      if (!outcome.ok) this.logFailure(`Could not read ${key}`, outcome.error)
      then(outcome.ok ? (outcome.value ?? 'missing') : 'unreadable')
    })
  }

  save(key: string, snapshot: () => JsonObject): void {
    this.changed.set(key, snapshot)
  }

  capture(): { key: string; data: JsonObject }[] {
    this.inFlight = new Map(Array.from(this.changed, ([key, snapshot]) => [key, snapshot()]))
    this.changed.clear()
    return Array.from(this.inFlight, ([key, data]) => ({ key, data }))
  }
}

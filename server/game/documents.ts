import type { Storage } from '../../island/index.ts'
import { merge } from '../../storage/index.ts'
import type { Documents } from '../../survival/index.ts'
import type { JsonObject } from '../../world/index.ts'
import type { Tasks } from './tasks.ts'

type Entry = { key: string; data: JsonObject }

interface Watch {
  /** The version from which the unsaved changes start. */
  known: JsonObject
  readonly take: (newer: JsonObject) => void
}

/** Documents on their way to the database, laid over those that are in it. */
export class DocumentStore implements Documents {
  private readonly changed = new Map<string, () => JsonObject>()
  /** What the last capture took. The next comes only after that one is on disk. */
  private inFlight = new Map<string, JsonObject>()
  private readonly watched = new Map<string, Watch>()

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

  watch(key: string, known: JsonObject, take: Watch['take']): void {
    this.watched.set(key, { known, take })
  }

  unwatch(key: string): void {
    this.watched.delete(key)
  }

  isWatched(key: string): boolean {
    return this.watched.has(key)
  }

  watchedKeys(): string[] {
    return [...this.watched.keys()]
  }

  /** Takes up the database's version of a watched document. No checkpoint may be in flight. */
  follow(key: string, theirs: JsonObject): void {
    const [watch, mine] = [this.watched.get(key), this.changed.get(key)?.()]
    if (!watch) return
    const newer = mine ? merge(watch.known, mine, theirs) : theirs
    watch.take(newer)
    watch.known = theirs
    this.inFlight.delete(key)
    if (mine) this.changed.set(key, () => newer)
  }

  /** `bases` has what the watched ones among them were before. */
  capture(): { documents: Entry[]; bases: Entry[] } {
    this.inFlight = new Map(Array.from(this.changed, ([key, snapshot]) => [key, snapshot()]))
    this.changed.clear()
    const documents = Array.from(this.inFlight, ([key, data]) => ({ key, data }))
    const bases: Entry[] = []
    for (const { key, data } of documents) {
      const watch = this.watched.get(key)
      if (!watch) continue
      bases.push({ key, data: watch.known })
      watch.known = data
    }
    return { documents, bases }
  }
}

import type { PackChange, Services } from '../../commands/index.ts'
import type { Person, Realm } from '../../island/index.ts'
import { offlineUuid, VALID_NAME } from '../../protocol/index.ts'
import type { Log } from '../log.ts'
import type { Operators } from '../operators.ts'
import type { Packs } from '../packs/index.ts'
import { SettingsError } from '../settings/index.ts'
import type { Roster } from './roster.ts'

/** Whoever has that name now, of those who have played here. */
export function findPlayer(
  roster: Roster,
  realm: Realm,
  name: string,
  then: (found: Person | undefined) => void,
): void {
  const report = (found: Person | undefined) => then(found && { id: found.id, name: found.name })
  const online = roster.named(name)
  if (online) return report(online)
  realm.whenDone(realm.storage.playerNamed(name), (outcome) => {
    if (!outcome.ok) realm.logFailure(`Could not look up ${name}`, outcome.error)
    report(roster.named(name) ?? (outcome.ok ? outcome.value : undefined))
  })
}

/** Players by name, for commands. */
export function playerDirectory(
  roster: Roster,
  realm: Realm,
  onlineMode: boolean,
  elsewhere: () => readonly Person[],
): Services['players'] {
  const future = (name: string) => (!onlineMode && VALID_NAME.test(name) ? { id: offlineUuid(name), name } : undefined)
  return {
    all: () => roster.all(),
    elsewhere,
    named: (name) => roster.named(name),
    lookUp: (name, then) => realm.findPlayer(name, (found) => then(found ?? future(name))),
  }
}

/** ops.json for commands. `changed` runs after each change, which may bring in edits made to the file by hand. */
export function operatorList(operators: Operators, changed: () => void): Services['operators'] {
  const attempt = (change: () => boolean) => {
    try {
      return { ok: true, changed: change() } as const
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error
      return { ok: false, problem: error.message } as const
    } finally {
      changed()
    }
  }
  return {
    list: () => operators.list(),
    grant: ({ id, name }) => attempt(() => operators.grant({ id, name })),
    revoke: (id) => attempt(() => operators.revoke(id)),
  }
}

export type PackManager = Pick<Packs, 'data' | 'list' | 'reload' | 'enable' | 'disable'>

/** Data packs for commands. `changed` runs within a tick, before the sender is told. */
export function packControl(packs: PackManager, realm: Realm, changed: () => void): Services['packs'] {
  const follow = (work: Promise<PackChange>, then: (change: PackChange) => void) =>
    realm.whenDone(work, (outcome) => {
      if (!outcome.ok) throw outcome.error
      changed()
      then(outcome.value)
    })
  return {
    list: () => packs.list(),
    reload: (then) => follow(packs.reload(), then),
    enable: (name, position, then) => follow(packs.enable(name, position), then),
    disable: (name, then) => follow(packs.disable(name), then),
  }
}

/** What is wrong with the operator's files, which is also logged. Empty if the work was done. */
export function problemsOf(work: () => void, log: Log): readonly string[] {
  try {
    work()
    return []
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error
    for (const problem of error.problems) log.warn(problem)
    return error.problems
  }
}

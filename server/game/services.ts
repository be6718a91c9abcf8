import type { PackChange, Services } from '../../commands/index.ts'
import type { Realm, Storage } from '../../island/index.ts'
import { offlineUuid, VALID_NAME } from '../../protocol/index.ts'
import type { Operators } from '../operators.ts'
import type { Packs } from '../packs/index.ts'
import { SettingsError } from '../settings/index.ts'
import type { Roster } from './roster.ts'

/** Players by name, for commands. */
export function playerDirectory(
  roster: Roster,
  realm: Realm,
  storage: Storage,
  onlineMode: boolean,
): Services['players'] {
  return {
    all: () => roster.all(),
    named: (name) => roster.named(name),
    lookUp(name, then) {
      const online = roster.named(name)
      if (online) return then(online)
      realm.whenDone(storage.playerNamed(name), (outcome) => {
        if (!outcome.ok) realm.logFailure(`Could not look up ${name}`, outcome.error)
        const future = !onlineMode && VALID_NAME.test(name) ? { id: offlineUuid(name), name } : undefined
        then(outcome.ok ? (outcome.value ?? future) : undefined)
      })
    },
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

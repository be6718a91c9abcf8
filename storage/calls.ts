/** Calls to a `Storage` as plain values, so that they can be queued or sent to another thread. */
import type { Storage } from '../island/ports.ts'
import { StorageError } from './errors.ts'
import type { SharedStorage } from './network/coordination.ts'

type Method = keyof SharedStorage

export type Call = { [M in Method]: { method: M; args: Parameters<SharedStorage[M]> } }[Method]

/** Resolves to whatever the called method does. */
export type Dispatch = (call: Call) => Promise<unknown>

export const dispatchTo =
  (storage: Storage): Dispatch =>
  ({ method, args }) =>
    ((storage as SharedStorage)[method] as (...given: Call['args']) => Promise<unknown>)(...args)

/** Runs calls one at a time in the order given, so that a read sees every commit asked for before it. */
export function inTurn(dispatch: Dispatch): Dispatch {
  let previous: Promise<unknown> = Promise.resolve()
  return (call) => {
    const result = previous.then(() => dispatch(call))
    previous = result.then(ignore, ignore)
    return result
  }
}

function ignore(): void {}

/**
 * `close` may be called again, and any other call after it rejects. `afterClose` runs even if closing fails. Only a shared
 * database answers the calls of `Coordination`.
 */
export function storageOver(dispatch: Dispatch, afterClose: () => void): SharedStorage {
  let closed: Promise<void> | undefined
  const forward = <M extends Method>(method: M): SharedStorage[M] =>
    ((...args: Call['args']) =>
      closed
        ? Promise.reject(new StorageError('The database is closed.'))
        : dispatch({ method, args } as Call)) as SharedStorage[M]
  return {
    lastCheckpoint: forward('lastCheckpoint'),
    commit: forward('commit'),
    player: forward('player'),
    playerNamed: forward('playerNamed'),
    islands: forward('islands'),
    placeOf: forward('placeOf'),
    ledger: forward('ledger'),
    world: forward('world'),
    versions: forward('versions'),
    version: forward('version'),
    document: forward('document'),
    enter: forward('enter'),
    beat: forward('beat'),
    exchange: forward('exchange'),
    place: forward('place'),
    issueTicket: forward('issueTicket'),
    redeemTicket: forward('redeemTicket'),
    reserve: forward('reserve'),
    bell: forward('bell'),
    leave: forward('leave'),
    close: () => (closed ??= forward('close')().finally(afterClose)),
  }
}

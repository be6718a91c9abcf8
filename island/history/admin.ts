import type { MessageArgs } from '../../data/index.ts'
import type { Player, Tone } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import { ADMIN_LEVEL } from '../protection/bypass.ts'
import type { Skyblock } from '../skyblock.ts'

/** Whoever typed `/isadmin`. */
export interface Admin {
  readonly name: string
  /** Undefined for the console. */
  readonly player: Player | undefined
  readonly operatorLevel: number
  readonly prefix: string
  translate(key: string, args?: MessageArgs): string
  say(tone: Tone, key: string, args?: MessageArgs, command?: string): void
  offer(key: string, args: MessageArgs, draft: string): void
}

/** False for one who has quit or been de-opped while the database was asked. */
export const isOnDuty = (sky: Skyblock, { player, operatorLevel }: Admin): boolean =>
  operatorLevel >= ADMIN_LEVEL && (!player || sky.isOnline(player))

export const timeText = (time: number): string => `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`

export const inLog = ({ name, id }: IslandRecord): string => `${name} (${id})`

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

const askerOf = ({ player }: Admin) => player?.id ?? 'console'

/** `what` follows `/isadmin` and has the island's id, so that a confirmation fits nothing else. */
export function askToConfirm({ confirmations, realm }: Skyblock, admin: Admin, what: string): void {
  confirmations.ask(askerOf(admin), `isadmin ${what}`)
  const command = `${admin.prefix}isadmin ${what} confirm`
  admin.offer('isadmin-confirm', { command, seconds: realm.settings.islands.confirmSeconds }, command)
}

/** If not, the admin is told why. */
export function isConfirmed({ confirmations }: Skyblock, admin: Admin, what: string): boolean {
  const answer = confirmations.confirm(askerOf(admin), `isadmin ${what}`)
  if (answer !== 'confirmed') admin.say('bad', `isadmin-confirm-${answer}`)
  return answer === 'confirmed'
}

/** Calls back with the database's answer, if there is one and the admin is still on duty. */
export function whenRead<T>(sky: Skyblock, admin: Admin, read: Promise<T>, then: (answer: T) => void): void {
  sky.realm.whenDone(read, (outcome) => {
    if (!outcome.ok) admin.say('bad', 'isadmin-read-failed', { cause: causeOf(outcome.error) })
    else if (isOnDuty(sky, admin)) then(outcome.value)
  })
}

/** Whether the island is built and not deleted. If not, the admin is told. */
export function isInUse({ creation }: Skyblock, admin: Admin, record: IslandRecord): boolean {
  const status = record.status === 'ready' && creation.isUnfinished(record) ? 'creating' : record.status
  if (status !== 'ready') admin.say('bad', 'isadmin-not-ready', { state: admin.translate(`isadmin-status-${status}`) })
  return status === 'ready'
}

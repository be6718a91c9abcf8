import type { Realm } from '../realm.ts'

/** What was last used before this may leave memory: five minutes ago, and as long again as a login can wait for its island. */
export const idleSince = ({ clock, settings }: Realm): number =>
  clock.now() - (5 * 60 + settings.islands.loadTimeoutSeconds) * 1000

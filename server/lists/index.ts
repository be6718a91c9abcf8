/** Bans, the whitelist and mutes. Start at player-lists.ts. */
export { writeDate } from './dates.ts'
export { FileLists } from './file-lists.ts'
export { keyOf, type PlayerLists } from './player-lists.ts'

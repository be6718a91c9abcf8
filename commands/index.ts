/** Typed text to use cases. Start at handlers/island.ts for a declaration, and core/declare.ts for what one can say. */
export { Commands } from './commands.ts'
export { consoleSender, playerSender, remoteSender, type Sender } from './sender.ts'
export type * from './services.ts'

/**
 * Pang's menus and game as a state machine over keys. Make a `Machine` on a `Host`, then `tick` and `paint` it 20 times a
 * second, and `suspend` it when the player is taken away. Start at host.ts and machine.ts.
 */
export type * from './host.ts'
export { Machine } from './machine.ts'

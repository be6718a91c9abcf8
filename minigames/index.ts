/** Games within the game. They know Minecraft's rules, and nothing of islands. */
export * from './arena/index.ts'
export { openMinigames } from './menu.ts'
export * from './pang/index.ts'

/** Games within the game. They know Minecraft's rules, and nothing of islands. */
export * from './pang/index.ts'

/** The kinds of argument. Each is a function of the name under which the handler gets its value. */
export * from './blocks.ts'
export * from './coordinates.ts'
export * from './entities.ts'
export * from './items.ts'
export * from './players.ts'
export * from './simple.ts'
export * from './packs.ts'
export * from './islands.ts'

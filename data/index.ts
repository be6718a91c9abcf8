/** Fixed facts: block, item and entity tables, the built-in data pack, templates and locales. Start at blocks.ts. */
export * from './blocks.ts'
export * from './game-data.ts'

/** Fixed facts: block, item and entity tables, the built-in data pack, templates and locales. Start at blocks.ts. */
export * from './blocks.ts'
export * from './game-data.ts'
export * from './items.ts'
export * from './tools.ts'
export * from './entities.ts'
export * from './registries.ts'
export * from './block-entities.ts'
export * from './messages.ts'

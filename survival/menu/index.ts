export * from './frame.ts'
export * from './icon.ts'
export * from './menu.ts'
export * from './pages.ts'

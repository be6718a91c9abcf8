/** Pang's pixel art: draws a game or a page of a menu in map colours. Start at views.ts and painter.ts. */
export type * from './views.ts'
export { Effects } from './effects.ts'
export { Painter } from './painter.ts'

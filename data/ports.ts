/** What can be had without loading the game's tables, for the settings, which are judged before that. */
export { editDistance } from './spelling.ts'

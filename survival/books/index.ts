/** Writing, signing and reading books. Start at write.ts. */
export { readBook } from './read.ts'
export { editBook } from './write.ts'

export { Societies } from './societies.ts'

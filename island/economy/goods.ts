export { isPlain } from '../progression/goods.ts'

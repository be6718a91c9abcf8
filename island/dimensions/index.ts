export { Dimensions } from './dimensions.ts'

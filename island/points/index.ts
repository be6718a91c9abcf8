export { Points } from './points.ts'

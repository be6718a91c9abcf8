export { Visits } from './visits.ts'

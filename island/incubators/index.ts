export { Incubators } from './incubators.ts'

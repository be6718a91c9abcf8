export { Blueprints } from './blueprints.ts'

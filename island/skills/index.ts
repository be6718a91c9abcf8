export { Skills } from './skills.ts'

export { Quests } from './quests.ts'

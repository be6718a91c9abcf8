export { Pets } from './pets.ts'

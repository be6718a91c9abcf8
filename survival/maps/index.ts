/** Maps: their pictures, how they are drawn and saved, and who is shown them. Start at maps.ts. */
export { FIRST_SCREEN_MAP_ID } from './ids.ts'
export { MAP_INDEX_KEY, MapCounter, type MapIds } from './counter.ts'
export { Maps } from './maps.ts'

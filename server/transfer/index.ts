/** Islands to and from Sponge schematics. Start at export.ts and import.ts. */
export { exportIsland } from './export.ts'
export { companionsOf, pathFor } from './file-names.ts'
export { prepareImport } from './import.ts'
export { findTarget, type Target, TransferError, UnknownPlayer } from './target.ts'
export type { Progress } from './progress.ts'

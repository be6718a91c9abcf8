export { Warps } from './warps.ts'

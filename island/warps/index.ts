export { VISIBILITIES } from './warp.ts'
export { Warps } from './warps.ts'

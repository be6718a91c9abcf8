export { POINTS, type PointsData } from './data.ts'
export { Points } from './points.ts'

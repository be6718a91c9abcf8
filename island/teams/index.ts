export { EDITABLE as EDITABLE_PERMISSIONS } from '../protection/roles.ts'
export { EDITABLE_ROLES } from './permissions.ts'
export { Teams } from './teams.ts'

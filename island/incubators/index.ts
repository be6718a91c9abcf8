export { DNA_PREFIX, EGG_PREFIX, INCUBATOR, INCUBATORS, type IncubatorsData } from './data.ts'
export { Incubators } from './incubators.ts'

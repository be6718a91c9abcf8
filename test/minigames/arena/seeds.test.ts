import { checkSeeds } from './seeds.ts'

checkSeeds(3, { tracks: 1, starts: 1 })

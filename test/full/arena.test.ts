import { test } from 'vitest'
import { leavesNothingAfter } from '../minigames/arena/leaks.ts'
import { checkSeeds } from '../minigames/arena/seeds.ts'

checkSeeds(200, { tracks: 20, starts: 10 })

test('100 rounds leave no world, entity or timer behind, and the island as it was', () => leavesNothingAfter(100))

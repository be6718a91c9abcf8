/** Ways in which other skyblock servers have been broken, and the tests that play each. A owns the island, B is a member, V visits. */
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

/**
 * Each test is its file, and the start of its title. They end with `expectConserved`, but for those of the crafting grid,
 * which have no island, and those of crashes, which keep counts of their own.
 */
const SCENARIOS = {
  'A and B use every click kind in each menu': [
    ['island/menus', 'A and B open each menu and use every click kind'],
    ['full/scenarios', 'no click of any kind takes an icon from the menu of'],
  ],
  'A and B pick up and collect a minion in one tick': [['island/minions', 'two who collect and pick up in one tick']],
  'a full minion with an auto-seller is drained and reloaded ten times': [
    ['island/minions', 'a full minion with an auto-seller sells or stores each item once'],
    ['survival/machines/builds', 'hoppers take nothing from a minion'],
  ],
  "the drop booster meets a player's item and a full chest": [['island/boosters', 'with the drop booster on']],
  'cake, honey and a lava bucket leave one container each': [
    ['survival/inventory/crafting', 'cake by click leaves three buckets'],
    ['survival/inventory/crafting', 'cake by shift-click leaves three buckets'],
    ['survival/recipe-book/book', 'cake from the book leaves one bucket'],
    ['survival/inventory/crafting', 'with a full inventory the bottle is thrown'],
    ['survival/stations/furnace', 'lava leaves one bucket'],
  ],

  '50 deposits in a tick, two withdrawals at once, and buying without coins or room': [
    ['island/money', '50 clicks in a tick deposit 100 coins once'],
    ['island/shop', 'without coins, room or goods'],
  ],
  'a deposit or a withdrawal meets a cap': [['island/money', 'at a cap, a sum that does not fit is refused']],

  'a piston pushes at the edge, and into a minion': [
    ['survival/redstone/pistons', 'scenario: a row at the edge of the build area'],
    ['survival/redstone/pistons', 'scenario: nothing is pushed into'],
  ],
  'a waterlogged slab, a bucket, a dispenser and a tree at the edge': [
    ['survival/fluids', 'nothing flows beyond the build area'],
    ['survival/fluids', 'a bucket refused at the edge of the build area stays full'],
    ['survival/machines/dispenser', 'at the edge of the build area keeps its'],
    ['survival/trees/trees', 'at the edge no block appears outside'],
  ],
  'V shoots and throws everything, once logging out in mid-flight': [
    ['survival/projectiles/protection', 'harms, pushes, lights and moves nothing'],
    ['survival/projectiles/protection', 'does no more by %s while they are in the air'],
    ['survival/brewing/brewing', 'the cloud of a visitor who may no longer hit'],
  ],
  'V uses and hits every block and entity': [
    ['island/protection', 'a visitor who uses and hits every block'],
    ['full/scenarios', 'changes no mob of the registry by using it'],
    ['survival/mobs/animals', 'a visitor may hit an animal, but only the team may handle it'],
    ['full/scenarios', 'changes no other entity that an item puts down'],
    ['survival/decorations/decorations', 'a visitor can place, change and break none'],
    ['full/scenarios', 'takes nothing from the generator'],
  ],
  'V jumps and drops onto wheat': [['survival/farming/by-hand', 'V jumps on wheat 50 times']],
  'a builder who may not open containers uses a hopper, then breaks the chest': [
    ['island/roles', 'one who may build but not open containers gains nothing'],
    ['survival/machines/builds', 'a society member who may build but not open containers'],
  ],

  'slabs, sand, pistons, ice and a generator, 100 times each': [
    ['full/scenarios', 'points equal a recount after every step of 100 times'],
    ['survival/redstone/pistons', 'scenario: points are exact in every tick of 100 moves'],
  ],
  '20 bots ask for level and top while another mines': [
    ['island/points', 'answers 20 newcomers within a second of ticks'],
  ],
  'one block is recycled 64 times, and the reward claimed twice': [
    ['island/quests', 'scenario: recycle one block 64 times'],
    ['survival/redstone/pistons', 'scenario: who placed a block'],
  ],

  'a warp is flooded, walled in or loses its floor, and the spawn is dug out': [
    ['island/warps', 'set a warp, then flood it'],
  ],
  'booster flight meets the lobby, a visit, a kick and its expiry': [
    ['island/boosters', 'fly with the booster, then go to the lobby'],
  ],

  'an island is deleted and created five times': [
    ['island/teams', 'deleting and creating five times'],
    ['island/quests', 'scenario: first-time rewards are not repaid'],
    ['island/teams', 'settled: deletion by a member'],
  ],
  'A returns under a new name, and a newcomer takes the old one': [
    ['island/teams', 'islands, roles and bans follow the UUID'],
    ['island/travel', 'the island follows the account'],
    ['full/scenarios', 'coins follow the UUID'],
  ],
  'diamonds are carried about while the server is killed': [
    ['full/crash', 'kill -9 in creation and'],
    ['server/checkpoints', 'a crash at any moment of moving items about'],
    ['full/full-disk', 'keeps the last good save through'],
  ],
}

test.each(Object.entries(SCENARIOS))('has its tests: %s', (_, tests) => {
  const holds = ([file, title]) => {
    const source = readFileSync(new URL(`${file}.test.ts`, import.meta.url), 'utf8')
    return [...'\'"`'].some((quote) => source.includes(quote + title))
  }
  expect(tests.filter((each) => !holds(each))).toEqual([])
})

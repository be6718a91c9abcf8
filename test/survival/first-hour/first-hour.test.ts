import { expect, test } from 'vitest'
import { defaultSettings } from '../../../server/settings/index.ts'
import { testGame } from '../../support/game.ts'
import { playFirstHour } from './first-hour.ts'
import { STEM, WHEAT } from './garden.ts'
import { CHANNELS } from './mob-farm.ts'
import { LocalBot } from './skills/bot.ts'
import { CHEST } from './workshop.ts'

test('the starter chest leads to a tree farm, bread, melons, a mob farm and a cooked meal', async ({ annotate }) => {
  const game = await testGame({ seed: 3, settings: { mobs: defaultSettings().mobs } })
  const ola = await game.owner('Ola')
  const { island, client } = ola
  const teleports = client.teleports.length

  const { meal, minutes } = await playFirstHour(new LocalBot(ola))
  await annotate(`Minutes of game time: ${JSON.stringify(minutes)}`)

  const milestones = ['pickaxe', 'cobblestone', 'bread', 'tree farm', 'melon', 'mob farm', 'loot', 'cooked food']
  expect(Object.keys(minutes).sort()).toEqual(milestones.sort())
  expect(meal).toMatch(/^cooked_/)
  expect(island.nameAt(STEM)).toMatch(/melon_stem$/)
  expect(WHEAT.map((pos) => island.nameAt(pos))).toContain('wheat')
  const levels = CHANNELS.map((pos) => island.blockAt(pos).properties.level ?? island.nameAt(pos))
  expect(levels).toEqual([0, 1, 2, 3, 'oak_wall_sign', 3, 2, 1, 0])

  // Nothing was lent, refused or put right on the way.
  expect(client.status).toMatchObject({ gameMode: 'survival', operatorLevel: 0 })
  expect(JSON.stringify(island.dataAt(CHEST))).toContain('"item":"cobblestone","count":16')
  const refusals = client.texts.filter(({ color }) => color === 'red')
  expect([client.teleports.length - teleports, refusals]).toEqual([0, []])
  expect(client.events.filter(({ cue }) => cue === 'finishUsing').length, 'meals').toBeGreaterThan(0)
}, 180_000)

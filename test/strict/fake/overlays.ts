/** The part of the conversation about the sidebar and boss bars, and the ways to get it wrong. */
import { add, drop, patch } from './bends.ts'
import { uuid } from './creatures.ts'

const objective = (name, action) => [
  'scoreboard_objective',
  { name, action, displayText: 'Island', type: 0, number_format: 0 },
]
const score = (itemName, value) => ['scoreboard_score', { itemName, scoreName: 'side', value, display_name: 'A line' }]
const bar = (action, n = 1) => [
  'boss_bar',
  { entityUUID: uuid(n), action, title: 'Flight', health: 0.5, color: 6, dividers: 0, flags: 0 },
]
const team = (mode, name = 'calm') => [
  'teams',
  {
    ...{ team: name, mode, name: '', prefix: '', suffix: '', flags: {}, players: ['Ola'] },
    ...{ nameTagVisibility: 'always', collisionRule: 'never', formatting: 21 },
  },
]

export const overlays = () => [
  ...[objective('side', 0), objective('side', 2), objective('gone', 0), objective('gone', 1)],
  ...[score('a', 2), score('b', 1)],
  ['reset_score', { entity_name: 'b', objective_name: 'side' }],
  ['scoreboard_display_objective', { position: 1, name: 'side' }],
  ...[bar(0), bar(2), bar(3), bar(4), bar(5), bar(0, 2), bar(1, 2)],
  ...[team('add'), team('add', 'gone'), team('remove', 'gone')],
]

export const OVERLAY_MUTATIONS = [
  ['objective', 'one added twice', add(objective('side', 0))],
  ['objective', 'a score of none', drop('scoreboard_objective')],
  ['objective', 'a removed one shown', patch('scoreboard_display_objective', { name: 'gone' })],
  ['sidebar-lines', '16 lines', add(...Array.from({ length: 15 }, (_, i) => score(`line${i}`, i)))],
  ['unknown-id', 'a number format', patch('scoreboard_objective', { number_format: 3 })],
  ['text', 'a line with no content', patch('scoreboard_score', { display_name: { color: 'red' } })],
  ['text', "a boss bar's title with no content", patch('boss_bar', { title: { color: 'red' } })],
  ['boss-bar', 'one added twice', add(bar(0))],
  ['boss-bar', 'a removed one changed', add(bar(2, 2))],
  ['unknown-id', "a boss bar's colour", patch('boss_bar', { color: 7 })],
  ['value-range', 'a boss bar more than full', patch('boss_bar', { health: 1.5 })],
  ['team', 'one added twice', add(team('add'))],
  ['team', 'a removed one removed', add(team('remove', 'gone'))],
  ['unknown-id', "a team's colour", patch('teams', { formatting: 22 })],
]

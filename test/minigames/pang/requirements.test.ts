import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { hasAnswerKeys, sharedPath } from '../../support/answer-keys.ts'

const MODULES = 'socket: each module is picked from the menu, and a board of each is won with keys alone'
const CAMPAIGN =
  'socket: a saved campaign resumes identically after a restart, is ranked once, and its save can be deleted'
const CHALLENGE = 'socket: a challenge is saved by a disconnect, and ending it shows the score but does not rank it'
const SUMMED = 'screens: of the campaign goes on after a win, and is ranked with its sum when it is ended'
const STARTS = 'screens: the %s starts, after %s, on board %i'
const QUICK = 'screens: a quick game for an %s has that group and those lives'
const LIVE_SCORE = 'socket: the score bar on the wire follows the points in the campaign and the challenge'

/** The game's requirements in their order: words that tell each from the others, then `file: title` of its tests. */
const REQUIREMENTS = [
  ['jednej z 15 przygotowanych plansz', QUICK, 'boards: each group of the campaign costs a clumsy player'],
  ['losowo wybranej planszy', 'core: a quick %s game draws from its five boards'],
  ['nie musi być punktowane', MODULES],
  ['w etapie pierwszym', MODULES, 'screens: %s opens the screen %s, and Shift goes back'],
  [
    'rosnącym poziomem trudności',
    SUMMED,
    'boards: every campaign board is more dangerous than all those five or more before it',
  ],
  ['od którego poziomu', STARTS, 'core: the campaign goes on from any level'],
  [
    'co najmniej 15 plansz',
    'boards: each has its own names and layout',
    'boards: the expert keys win the whole campaign in one run',
  ],
  ['zebranie dodatkowego artefaktu', LIVE_SCORE, 'core: the score is the sum of what the events announce'],
  [
    '4 rodzajów broni',
    'core: a rope hits along its length',
    'core: a hook hangs for four seconds',
    'screens: every weapon, pick-up, pose',
  ],
  ['wspinać się po drabinie', 'core: reaches a weapon on a platform only by the ladder'],
  ['uwolnić piłeczki', 'core: a shot frees a caged ball', 'core: a shot opens a door that the hero faces'],
  ['sumują się', SUMMED, 'core: only the best attempt at a board counts'],
  ['zapisu rozgrywki z drugiego modułu', CAMPAIGN, 'core: a run saved at any step goes on identically'],
  ['którą z zapisanych gier', CAMPAIGN, 'screens: are listed newest first, and any of them resumes'],
  ['zapisany w rankingu', CAMPAIGN, SUMMED, 'screens: of the campaign ends only after a confirmation'],
  [
    '10 najlepszych wyników',
    'cabinet: the ranking keeps the ten best through a restart',
    'screens: and the ranking of others',
  ],
  ['w etapie trzecim', MODULES],
  ['ze wszystkich 20 leveli', STARTS, 'boards: each of boards 16 to 20 is more dangerous than any other'],
  ['licznika u góry', LIVE_SCORE],
  [
    'trzy utrudnienia/ułatwienia',
    'core: artefacts are placed and dropped only here',
    'core: the hero slides on ice',
    'core: a gust is announced a second ahead',
  ],
  ['wykorzystajcie mechanizm', CHALLENGE, 'screens: is kept exactly by %s, unless it is a quick one'],
  ['nie trafia do rankingu', CHALLENGE, 'screens: of the challenge is shown when it is ended, is not ranked'],
  ['usuwania wcześniej zapisanych', CAMPAIGN, 'screens: are deleted only after a confirmation'],
]

test.each(REQUIREMENTS)('"%s" has its tests', (_, ...tests) => {
  for (const [file, title] of tests.map((each) => each.split(': '))) {
    const source = readFileSync(new URL(`${file}.test.ts`, import.meta.url), 'utf8')
    expect(source.includes(title), `${file}.test.ts has no test "${title}"`).toBe(true)
  }
})

test.skipIf(!hasAnswerKeys)('the table has a row for each requirement of the source', () => {
  const requirements = readFileSync(sharedPath('source/pang.pl.txt'), 'utf8')
    .split(/^-\s*$/m)
    .slice(2)
  const rows = requirements.map((text) => REQUIREMENTS.findIndex(([words]) => text.includes(words)))
  expect(rows).toEqual([...REQUIREMENTS.keys()])
})

/** The scoreboard, its teams and the boss bars. They belong to the connection, so a change of world leaves them alone. */
import { plainText } from '../text.ts'
import { check, checkRange } from '../violation.ts'

const [ADD, REMOVE, UPDATE] = [0, 1, 2]
const SIDEBAR = 1
/** The list, the sidebar, below names, and a sidebar for each of 16 team colours. */
const LAST_SLOT = 18
/** Of 16 colours, 5 styles and none. */
const LAST_FORMATTING = 21
const DRAWN_LINES = 15
const BLANK = 0
const COLOURS = ['pink', 'blue', 'red', 'green', 'yellow', 'purple', 'white']

function checkEnum(value, last, what) {
  check(value === undefined || (value >= 0 && value <= last), 'unknown-id', `there is no ${what} ${value}`)
}

function objectiveOf(s, name) {
  check(s.objectives.has(name), 'objective', `there is no objective ${name}`)
  return s.objectives.get(name)
}

/** Highest score first, then by holder. Holders that begin with # are hidden, and a number shows unless it is blank. */
function drawSidebar(s) {
  const objective = s.displayed.get(SIDEBAR)
  if (!objective) return void (s.sidebar = undefined)
  const scores = [...objective.scores.values()].filter(({ holder }) => !holder.startsWith('#'))
  scores.sort((a, b) => b.value - a.value || a.holder.localeCompare(b.holder))
  const line = ({ text, value, format }) => ((format ?? objective.format) === BLANK ? text : `${text} ${value}`)
  s.sidebar = { title: objective.title, lines: scores.map(line) }
}

const redrawing = (handler) => (s, params) => {
  handler(s, params)
  drawSidebar(s)
}

function changeObjective(s, { name, action, displayText, type, number_format: format }) {
  checkEnum(action, UPDATE, 'objective action')
  checkEnum(type, 1, 'kind of score')
  checkEnum(format, 2, 'number format')
  if (action === ADD) {
    check(!s.objectives.has(name), 'objective', `${name} exists already`)
    s.objectives.set(name, { scores: new Map() })
  }
  const objective = objectiveOf(s, name)
  if (action !== REMOVE) return void Object.assign(objective, { title: plainText(displayText), format })
  s.objectives.delete(name)
  for (const [slot, shown] of s.displayed) if (shown === objective) s.displayed.delete(slot)
}

function setScore(s, { itemName: holder, scoreName, value, display_name: name, number_format: format }) {
  checkEnum(format, 2, 'number format')
  const text = name === undefined ? holder : plainText(name)
  objectiveOf(s, scoreName).scores.set(holder, { holder, value, text, format })
}

function resetScore(s, { entity_name: holder, objective_name: name }) {
  for (const { scores } of name === undefined ? s.objectives.values() : [objectiveOf(s, name)]) scores.delete(holder)
}

function display(s, { position, name }) {
  checkEnum(position, LAST_SLOT, 'display slot')
  if (name === '') s.displayed.delete(position)
  else s.displayed.set(position, objectiveOf(s, name))
}

function changeBar(s, { entityUUID: uuid, action, title, health, color, dividers }) {
  checkEnum(action, 5, 'boss bar action')
  checkEnum(color, COLOURS.length - 1, 'boss bar colour')
  checkEnum(dividers, 4, 'boss bar style')
  if (health !== undefined) checkRange(health, 0, 1, "a boss bar's progress")
  const known = s.bossBars.find((bar) => bar.uuid === uuid)
  check(!known === (action === ADD), 'boss-bar', `action ${action} for ${known ? 'a known' : 'an unknown'} bar`)
  const bar = known ?? { uuid }
  if (action === ADD) s.bossBars.push(bar)
  if (action === REMOVE) s.bossBars.splice(s.bossBars.indexOf(bar), 1)
  if (title !== undefined) bar.title = plainText(title)
  if (health !== undefined) bar.progress = health
  if (color !== undefined) bar.colour = COLOURS[color]
}

function changeTeam(s, { team, mode, collisionRule, formatting, players }) {
  checkEnum(formatting, LAST_FORMATTING, 'team colour')
  check(s.teams.has(team) !== (mode === 'add'), 'team', `${mode} for the team ${team}`)
  if (mode === 'add') s.teams.set(team, { collisionRule, players })
  if (mode === 'remove') s.teams.delete(team)
}

export const overlays = {
  rules: {
    objective: 'an objective that is added twice, or used without being added',
    'sidebar-lines': 'more lines in the sidebar than are drawn',
    'boss-bar': 'a boss bar that is added twice, or changed without being added',
    team: 'a team that is added twice, or changed without being added',
  },
  state: () => ({ objectives: new Map(), displayed: new Map(), sidebar: undefined, bossBars: [], teams: new Map() }),
  tickEnd({ sidebar }) {
    check(!sidebar || sidebar.lines.length <= DRAWN_LINES, 'sidebar-lines', `${sidebar?.lines.length} lines`)
  },
  play: {
    scoreboard_objective: redrawing(changeObjective),
    scoreboard_score: redrawing(setScore),
    reset_score: redrawing(resetScore),
    scoreboard_display_objective: redrawing(display),
    boss_bar: changeBar,
    teams: changeTeam,
  },
}

import { type Button, frame, type Menu } from '../../survival/index.ts'
import { listenerOf } from '../network.ts'
import { teamOf, totalPoints } from '../ports.ts'
import { roleKey } from '../protection/roles.ts'
import { levelOf, pointsForLevel } from '../records/level.ts'
import { figuresOf } from '../visits/figures.ts'
import type { Editor } from './editor.ts'

const label = (item: string, name: string, ...lore: string[]): Button => ({ icon: { item, name, lore } })

export function statisticsMenu(editor: Editor): Menu {
  const { sky, player } = editor
  return {
    title: player.translate('panel-statistics-title'),
    rows: 4,
    stillAllowed: () => editor.mayView,
    buttons() {
      const { record } = editor
      const figures = figuresOf(sky, player, record)
      const level = levelOf(record)
      const next = { level: level + 1, points: pointsForLevel(level + 1) - totalPoints(record) }
      const team = teamOf(record)
      const online = team.filter(({ id }) => listenerOf(sky.realm, id)).length
      const people = team.map(({ name, role }) => `${name}: ${player.translate(roleKey(record.kind, role))}`)
      const island = sky.loaded.get(record)
      const present = player.translate('figure-present', { count: island ? sky.playersIn(island).length : 0 })
      return {
        ...frame(player, 4, () => sky.settings.openMain(player)),
        4: label('grass_block', record.name, figures.owner, figures.type, figures.founded),
        11: label('experience_bottle', figures.level, player.translate('figure-next-level', next)),
        12: label('diamond', figures.points, ...figures.sources),
        13: label('player_head', figures.team, player.translate('figure-online', { count: online }), ...people),
        14: label('map', figures.area, figures.biome),
        15: label('iron_pickaxe', figures.minions),
        22: label('iron_door', figures.access, present),
        ...(record.kind === 'player' && {
          21: label('ender_pearl', figures.visits),
          23: label('nether_star', figures.rating),
        }),
      }
    },
  }
}

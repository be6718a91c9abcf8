import { itemOfBlock } from '../../data/index.ts'
import { action, type Button, frame, type Menu, pagedMenu, type Player } from '../../survival/index.ts'
import type { IslandRecord } from '../ports.ts'
import { isOnTeam } from '../protection/roles.ts'
import { pointsForLevel } from '../records/level.ts'
import type { Skyblock } from '../skyblock.ts'
import { POINTS } from './data.ts'
import { standingOf } from './report.ts'

const SOURCE_ICONS = {
  blocks: 'bricks',
  quests: 'writable_book',
  team: 'player_head',
  helpers: 'armor_stand',
  blueprints: 'paper',
}
const [FIRST_SOURCE, FIRST_REWARD, REWARDS_SHOWN] = [11, 28, 7]

const inRow = (first: number, buttons: readonly Button[]) =>
  Object.fromEntries(buttons.map((button, i) => [first + i, button]))

/** The sources of an island's points, and its next rewards. */
export function levelMenu(sky: Skyblock, player: Player, opened: IslandRecord): Menu {
  const newest = () => sky.directory.byId(opened.id) ?? opened
  return {
    title: player.translate('level-title'),
    rows: 5,
    stillAllowed: () => newest().status === 'ready' && isOnTeam(newest(), player.id),
    buttons() {
      const record = newest()
      const { level, points, next, bar, sources } = standingOf(sky, player, record)
      const first = sky.points.levels.nextNew(record)
      const labels = sources.map(({ source, figure, about }) => ({
        icon: { item: SOURCE_ICONS[source], name: figure, lore: [about] },
      }))
      const rewards = Array.from({ length: REWARDS_SHOWN }, (_, i) => rewardLabel(sky, player, record, first + i))
      return {
        ...frame(player, 5, () => sky.settings.openMain(player)),
        4: { icon: { item: 'experience_bottle', name: level, lore: [points, bar, next] } },
        ...inRow(FIRST_SOURCE, labels),
        ...inRow(FIRST_REWARD, rewards),
        38: action(player, 'diamond_block', 'value-table', () => sky.points.openValues(player)),
        42: action(player, 'gold_ingot', 'level-top', () => sky.points.openTop(player)),
      }
    },
  }
}

function rewardLabel(sky: Skyblock, player: Player, record: IslandRecord, level: number): Button {
  const reward = sky.points.levels.promisedTo(player, record, level)
  const lines = reward ? sky.rewards.describe(player, reward) : [player.translate('level-no-reward')]
  return {
    icon: {
      item: reward ? 'chest_minecart' : 'minecart',
      name: player.translate('level-name', { level }),
      lore: [player.translate('figure-points', { points: pointsForLevel(level) }), ...lines],
      glows: Object.keys(reward?.items ?? {}).length > 0,
    },
  }
}

/** The value table, the dearest block first. */
export function valuesMenu(sky: Skyblock, player: Player): Menu {
  const label = ([block, points]: [string, number]): Button => {
    const item = itemOfBlock(block)
    return {
      icon: {
        ...(item ? { item } : { item: 'barrier', name: block }),
        lore: [player.translate('value-one', { points })],
      },
    }
  }
  const back = () =>
    typeof sky.subjectOf(player) === 'string' ? sky.settings.openMain(player) : sky.points.openLevel(player)
  return pagedMenu(player, {
    title: player.translate('value-table'),
    empty: { item: 'cobweb', name: player.translate('value-table-empty') },
    entries: () =>
      Object.entries(sky.realm.progression.of(POINTS).blocks)
        .filter(([, points]) => points > 0)
        .sort(([, a], [, b]) => b - a)
        .map(label),
    extras: () => ({
      ...frame(player, 6, back),
      4: {
        icon: { item: 'book', name: player.translate('value-table'), lore: [player.translate('value-table-note')] },
      },
    }),
  })
}

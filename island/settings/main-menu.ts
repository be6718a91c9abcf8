import type { Buttons, Menu, Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { figuresOf } from '../visits/figures.ts'
import { action, closing, frame } from '../visits/frame.ts'

/** It shows only what the player can use now, and changes while it is open. */
export function mainMenu(sky: Skyblock, player: Player): Menu {
  const { travel, visits, societies, creation, settings, teams } = sky
  const opens = (item: string, key: string, open: () => void) => action(player, item, `panel-${key}`, open)
  const does = (item: string, key: string, act: () => void) => opens(item, key, closing(player, act))

  function ways(): Buttons {
    const own = sky.directory.of(player.id, 'player')
    if (own === 'none') {
      return {
        12: does('oak_sapling', 'create', () => creation.create(player)),
        14: opens('cartography_table', 'types', () => settings.openTypes(player)),
      }
    }
    if (own === 'unreadable' || !creation.isUnfinished(own)) {
      return { 13: does('red_bed', 'home', () => travel.home(player)) }
    }
    return { 13: { icon: { item: 'clock', name: player.translate('create-in-progress') } } }
  }

  /** For the island that their commands act on. */
  function management(): Buttons {
    const record = sky.subjectOf(player)
    if (typeof record === 'string' || creation.isUnfinished(record)) return {}
    const { owner, level, points, access } = figuresOf(sky.realm, player, record)
    return {
      4: { icon: { item: 'grass_block', name: record.name, lore: [owner, level, points, access] } },
      20: opens('player_head', 'team', () => teams.openMenu(player)),
      21:
        record.ownerId === player.id
          ? opens('trial_key', 'permissions', () => teams.openPermissions(player))
          : undefined,
      22: opens('comparator', 'settings', () => settings.open(player)),
      23: opens('book', 'statistics', () => settings.openStatistics(player)),
      24: does('light_blue_stained_glass', 'border', () => visits.borders.show(player)),
    }
  }

  return {
    title: player.translate('panel-title'),
    rows: 5,
    buttons: () => ({
      ...frame(player, 5),
      ...ways(),
      ...management(),
      28: opens('ender_pearl', 'visit', () => visits.openList(player)),
      30: opens('gold_ingot', 'ranking', () => visits.openRanking(player)),
      32: opens('blue_banner', 'society', () => societies.openMenu(player)),
      34: does('beacon', 'lobby', () => travel.toLobby(player)),
    }),
  }
}

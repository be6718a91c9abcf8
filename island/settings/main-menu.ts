import { action, type Buttons, closing, frame, type Menu, type Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'
import { figuresOf } from '../visits/figures.ts'

/** It shows only what the player can use now, and changes while it is open. */
export function mainMenu(sky: Skyblock, player: Player): Menu {
  const { travel, visits, societies, creation, settings, teams } = sky
  const opens = (item: string, key: string, open: () => void) => action(player, item, `panel-${key}`, open)
  const does = (item: string, key: string, act: () => void) => opens(item, key, closing(player, act))
  const back = () => settings.openMain(player)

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
    const { owner, level, points, access } = figuresOf(sky, player, record)
    return {
      4: { icon: { item: 'grass_block', name: record.name, lore: [owner, level, points, access] } },
      19: opens('writable_book', 'quests', () => sky.quests.open(player)),
      20: opens('experience_bottle', 'level', () => sky.points.openLevel(player)),
      21: opens('gold_block', 'bank', () => sky.bank.open(player, back)),
      23: opens('anvil', 'upgrades', () => sky.upgrades.open(player)),
      24: opens('blaze_powder', 'boosters', () => sky.boosters.open(player)),
      25: opens('lodestone', 'warps', () => sky.warps.open(player)),
      29: opens('player_head', 'team', () => teams.openMenu(player)),
      30:
        record.ownerId === player.id
          ? opens('trial_key', 'permissions', () => teams.openPermissions(player))
          : undefined,
      31: opens('comparator', 'settings', () => settings.open(player)),
      32: opens('book', 'statistics', () => settings.openStatistics(player)),
      33: does('light_blue_stained_glass', 'border', () => visits.borders.show(player)),
    }
  }

  return {
    title: player.translate('panel-title'),
    rows: 6,
    buttons: () => ({
      ...frame(player, 6),
      ...ways(),
      ...management(),
      22: opens('emerald', 'shop', () => sky.shop.open(player, back)),
      38: opens('bone', 'pets', () => sky.pets.open(player)),
      39: opens('iron_pickaxe', 'skills', () => sky.skills.open(player)),
      41: opens('map', 'blueprints', () => sky.blueprints.open(player, back)),
      42: opens('fire_charge', 'pang', () => sky.arcade.openMenu(player, back)),
      10: opens('ender_pearl', 'visit', () => visits.openList(player)),
      11: opens('gold_ingot', 'ranking', () => visits.openRanking(player)),
      15: opens('blue_banner', 'society', () => societies.openMenu(player)),
      16: does('beacon', 'lobby', () => travel.toLobby(player)),
    }),
  }
}

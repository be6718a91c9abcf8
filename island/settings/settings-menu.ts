import { action, type Button, closing, frame, type Menu, openMenu, pagedMenu } from '../../survival/index.ts'
import { blockPosOf } from '../../world/index.ts'
import { ACCESS_MODES, type IslandRecord, TIME_MODES, WEATHER_MODES } from '../ports.ts'
import { figuresOf } from '../visits/figures.ts'
import { BIOME_ICONS, BIOMES } from './biomes.ts'
import type { Editor, Option } from './editor.ts'

const ACCESS_ICONS = { private: 'red_dye', public: 'lime_dye', whitelist: 'yellow_dye' }
const WEATHER_ICONS = { normal: 'wind_charge', clear: 'sunflower', rain: 'water_bucket', storm: 'lightning_rod' }

const reopen = (editor: Editor) => () => openMenu(editor.player, settingsMenu(editor))

/** Anyone on the team may look. It closes for someone who could change it and no longer can. */
export function settingsMenu(editor: Editor): Menu {
  const { sky, player } = editor
  const couldChange = editor.mayChange
  const enter = (menu: (editor: Editor) => Menu) => () => editor.permitted() && openMenu(player, menu(editor))
  return {
    title: player.translate('setting-title'),
    rows: 5,
    stillAllowed: () => (couldChange ? editor.mayChange : editor.mayView),
    buttons() {
      const { name, greeting, kind, access, whitelist, biome, weather, spawn } = editor.record
      const { x, y, z } = blockPosOf(spawn)
      const shownGreeting = greeting ?? player.translate('setting-greeting-usual')
      const biomeIcon = BIOME_ICONS.get(biome) ?? 'grass_block'
      const setHome = closing(player, () => editor.setHome())
      return {
        ...frame(player, 5, () => sky.settings.openMain(player)),
        4: summary(editor),
        11: field(editor, 'name_tag', 'name', name, () => editor.rename(undefined, reopen(editor))),
        12: field(editor, 'oak_sign', 'greeting', shownGreeting, () => editor.greet(undefined, reopen(editor))),
        13: field(editor, 'red_bed', 'home', `${x} ${y} ${z}`, setHome),
        ...(kind === 'player' && {
          14: dial(editor, ACCESS_ICONS[access], 'access', ACCESS_MODES),
          15: field(editor, 'writable_book', 'whitelist', String(whitelist.length), enter(whitelistMenu)),
        }),
        21: field(editor, biomeIcon, 'biome', editor.nameOf('biome', biome), enter(biomeMenu)),
        22: dial(editor, 'clock', 'time', TIME_MODES),
        23: dial(editor, WEATHER_ICONS[weather], 'weather', WEATHER_MODES),
        30: dial(editor, 'iron_sword', 'pvp', [true, false]),
        31: dial(editor, 'tnt', 'explosions', [true, false]),
        32: dial(editor, 'zombie_head', 'mobSpawning', [true, false]),
      }
    },
  }
}

function summary({ sky, player, record }: Editor): Button {
  const { level, points, owner } = figuresOf(sky, player, record)
  const number = player.translate('figure-number', { id: record.id })
  return { icon: { item: 'grass_block', name: record.name, lore: [level, points, owner, number] } }
}

function setting(editor: Editor, item: string, key: string, state: readonly string[], hint: string) {
  const { player } = editor
  return {
    item,
    name: player.translate(`setting-${key}`),
    lore: [player.translate(`setting-${key}-about`), '', ...state],
    hint: player.translate(editor.mayChange ? hint : 'setting-locked'),
  }
}

function field(editor: Editor, item: string, key: string, value: string, press: () => void): Button {
  const state = editor.player.translate('setting-now', { value })
  return { icon: setting(editor, item, key, [state], 'setting-change-hint'), press }
}

/** A left click picks the value after the one shown, and a right click the one before. */
function dial<Key extends Option>(
  editor: Editor,
  item: string,
  option: Key,
  values: readonly IslandRecord[Key][],
): Button {
  const current = editor.record[option]
  const state = values.map((value) => `${value === current ? '●' : '○'} ${editor.nameOf(option, value)}`)
  const hint = values.length > 2 ? 'setting-cycle-hint' : 'setting-change-hint'
  return {
    icon: { ...setting(editor, item, option, state, hint), glows: current === true },
    press: ({ right }) =>
      editor.choose(option, values.at((values.indexOf(current) + (right ? -1 : 1)) % values.length)!),
  }
}

function whitelistMenu(editor: Editor): Menu {
  const { player, whitelist } = editor
  const add = () => whitelist.add(undefined, () => openMenu(player, whitelistMenu(editor)))
  return pagedMenu(player, {
    title: player.translate('setting-whitelist'),
    stillAllowed: () => editor.mayChange,
    empty: { item: 'cobweb', name: player.translate('guestlist-empty') },
    extras: () => ({ ...frame(player, 6, reopen(editor)), 51: action(player, 'emerald', 'guestlist-add', add) }),
    entries: () =>
      editor.record.whitelist.map((owner) => ({
        icon: { item: 'player_head', owner, name: owner.name, hint: player.translate('guestlist-remove-hint') },
        press: () => whitelist.remove(owner),
      })),
  })
}

function biomeMenu(editor: Editor): Menu {
  const { player } = editor
  const entry = (biome: string): Button => {
    const glows = biome === editor.record.biome
    const hint = player.translate(glows ? 'setting-chosen' : 'setting-choose-hint')
    return {
      icon: { item: BIOME_ICONS.get(biome)!, name: editor.nameOf('biome', biome), lore: [biome], hint, glows },
      press: () => editor.choose('biome', biome),
    }
  }
  return pagedMenu(player, {
    title: player.translate('setting-biome'),
    stillAllowed: () => editor.mayChange,
    empty: { item: 'cobweb', name: '' },
    extras: () => frame(player, 6, reopen(editor)),
    entries: () => BIOMES.map(entry),
  })
}

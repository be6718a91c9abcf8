import { type Button, closing, frame, type Menu, pagedMenu, type Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'

const MIDDLE = 13
/** So many fit in one row with gaps between them. More are shown as a list. */
const MAX_SPACED = 4

export function typesMenu({ realm, creation, settings }: Skyblock, player: Player): Menu {
  const title = player.translate('panel-types-title')
  const back = () => settings.openMain(player)
  const hint = player.translate('panel-types-hint')
  const types = realm.types.list().map(({ id, icon, title, description }): Button => ({
    icon: { item: icon, name: title[player.language], lore: [description[player.language]], hint },
    press: closing(player, () => creation.create(player, id)),
  }))
  if (types.length > MAX_SPACED) {
    const empty = { item: 'cobweb', name: '' }
    return pagedMenu(player, { title, empty, entries: () => types, extras: () => frame(player, 6, back) })
  }
  const row = Object.fromEntries(types.map((type, index) => [MIDDLE - (types.length - 1) + 2 * index, type]))
  return { title, rows: 3, buttons: () => ({ ...frame(player, 3, back), ...row }) }
}

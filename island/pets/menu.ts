import { type Button, frame, type Menu, pagedMenu, type Player } from '../../survival/index.ts'
import { describeBonus } from '../progression/bonus.ts'
import type { PetKind } from './data.ts'
import type { Pets } from './pets.ts'

export function petMenu(pets: Pets, player: Player): Menu {
  function buttonFor([id, { name, entity, bonus }]: [string, PetKind]): Button {
    const { owned, out } = pets.of(player)
    const icon = { item: `${entity}_spawn_egg`, name: name[player.language], lore: describeBonus(player, bonus) }
    if (!owned.includes(id))
      return { icon: { ...icon, item: 'gray_dye', lore: [...icon.lore, player.translate('pet-where')] } }
    const isOut = out === id
    return {
      icon: { ...icon, glows: isOut, hint: player.translate(isOut ? 'pet-click-away' : 'pet-click-call') },
      press: () => (isOut ? pets.sendAway(player) : pets.call(player, id)),
    }
  }
  return pagedMenu(player, {
    title: player.translate('pet-title'),
    empty: { item: 'cobweb', name: player.translate('pet-none-exist') },
    entries: () => [...pets.kinds].map(buttonFor),
    extras: () => frame(player, 6),
  })
}

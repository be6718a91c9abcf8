import { action, type Button, frame, openMenu, pagedMenu, type Player } from '../../survival/index.ts'
import type { Skyblock } from '../skyblock.ts'
import type { Brood } from './brood.ts'
import { carriedEggs } from './carried-eggs.ts'
import { EGG_PREFIX, INCUBATORS } from './data.ts'
import type { Incubator } from './incubator.ts'

const ROWS = 3
const EGG_BUTTONS = [11, 13, 15]
const PICK_UP = 22

export function openIncubator(sky: Skyblock, player: Player, incubator: Incubator): void {
  const { incubators } = sky
  const slotButton = (brood: Brood | undefined, slot: number) =>
    brood ? eggButton(sky, player, incubator, brood) : emptyButton(sky, player, incubator, slot)
  openMenu(player, {
    title: player.translate('incubator-name'),
    rows: ROWS,
    stillAllowed: () => incubators.mayUse(player, incubator),
    buttons: () => ({
      ...frame(player, ROWS),
      ...Object.fromEntries(incubator.slots.map((brood, slot) => [EGG_BUTTONS[slot]!, slotButton(brood, slot)])),
      [PICK_UP]: action(player, 'barrier', 'incubator-pick-up', () =>
        player.accept(incubators.pickUp(player, incubator)),
      ),
    }),
  })
}

function eggButton(sky: Skyblock, player: Player, incubator: Incubator, brood: Brood): Button {
  const limit = sky.realm.progression.of(INCUBATORS).mobsPerEgg
  const seconds = brood.secondsLeft(player.world)
  const lore = [player.translate('incubator-alive', { count: brood.size, limit })]
  if (brood.hindrance) lore.push(player.translate(`incubator-${brood.hindrance}`))
  else if (seconds !== undefined) lore.push(player.translate('incubator-next', { seconds }))
  return {
    icon: { ...sky.items.icon(EGG_PREFIX + brood.mob, player), lore, hint: player.translate('incubator-take-out') },
    press: () => player.accept(sky.incubators.takeOut(player, incubator, brood)),
  }
}

/** A player with several kinds of egg is asked which. */
function emptyButton(sky: Skyblock, player: Player, incubator: Incubator, slot: number): Button {
  const [name, hint] = [player.translate('incubator-empty'), player.translate('incubator-put-in')]
  return {
    icon: { item: 'lime_stained_glass_pane', name, hint },
    press() {
      const [first, ...others] = carriedEggs(player).values()
      if (others.length > 0) openChoice(sky, player, incubator, slot)
      else player.accept(sky.incubators.insert(player, incubator, slot, first))
    },
  }
}

function openChoice(sky: Skyblock, player: Player, incubator: Incubator, slot: number): void {
  const back = () => openIncubator(sky, player, incubator)
  const choice = (mob: string): Button => ({
    icon: { ...sky.items.icon(EGG_PREFIX + mob, player), hint: player.translate('incubator-put-in') },
    press() {
      player.accept(sky.incubators.insert(player, incubator, slot, carriedEggs(player).get(mob)))
      back()
    },
  })
  const menu = pagedMenu(player, {
    title: player.translate('incubator-choose'),
    stillAllowed: () => sky.incubators.mayUse(player, incubator),
    entries: () => [...carriedEggs(player).keys()].map(choice),
    empty: { item: 'barrier', name: player.translate('refusal-incubator-no-egg') },
    extras: () => frame(player, 6, back),
  })
  openMenu(player, menu)
}

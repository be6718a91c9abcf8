import { ALLOWED, grown, overlaps, type Slot, type Text, type Verdict, weightOfAll } from '../../world/index.ts'
import type { Container } from '../inventory/draft.ts'
import { ItemWindow } from '../inventory/item-window.ts'
import { rowsLayout } from '../inventory/windows/rows.ts'
import type { Player } from '../player/player.ts'
import type { Boat } from './boat.ts'

/** The window stays open within this many blocks of the boat. */
const REACH = 7

/** Opens a chest boat's slots. They are read at every click, so any number of players may share them. */
export function openHold(player: Player, boat: Boat, title: Text): Verdict {
  const ask = () => player.world.check(player.cause, { kind: 'handle', entity: boat })
  const container: Container = {
    isUsable: () => player.world.entities.has(boat) && overlaps(grown(player.body.box, REACH), boat.box) && ask().ok,
    items: () => boat.cargo,
    check(items: readonly Slot[]) {
      const room = player.world.checkRoom(weightOfAll(items) - weightOfAll(boat.cargo))
      return [ask(), room].find(({ ok }) => !ok) ?? ALLOWED
    },
    store(items: readonly Slot[]) {
      player.edit((edit) => edit.touch(boat, 'handle'))
      boat.cargo = [...items]
    },
  }
  const verdict = ask()
  if (!verdict.ok) return verdict
  return player.screen.open('generic_9x3', title, new ItemWindow(player, rowsLayout(boat.cargo.length), container))
}

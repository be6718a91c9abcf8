/** What a newcomer does again and again. */
import { beside, distanceSquared } from '../../../world/index.ts'
import { canSee } from '../../survival/first-hour/skills/aiming.ts'
import { mine, waitFor } from '../../survival/first-hour/skills/gathering.ts'
import { makeTool } from '../../survival/first-hour/skills/making.ts'
import { count, has } from '../../survival/first-hour/skills/pockets.ts'
import { goWhere, walkTo } from '../../survival/first-hour/skills/walking.ts'
import { iconOf, press, toldToType } from './screens.ts'

const PICKAXE_COBBLESTONE = 3
const ARM = 3

export const stoneOf = ({ trench }) => trench[2]
export const pitOf = (site) => beside(stoneOf(site), 'south')

export async function mineOnce(who, site) {
  const formed = () => who.island.nameAt(stoneOf(site)) === 'cobblestone'
  await waitFor(who, 'cobblestone', 1, formed, () => who.wait(2))
  await mine(who, stoneOf(site))
}

/** Mines from the pit, with a new pickaxe whenever the last has broken. */
export function mineUntil(who, site, done) {
  return waitFor(who, `end of mining (${done})`, 30, done, async () => {
    if (!has(who, 'stone_pickaxe') && count(who, 'cobblestone') >= PICKAXE_COBBLESTONE)
      await makeTool(who, 'stone_pickaxe', site.table)
    await walkTo(who, pitOf(site))
    await mineOnce(who, site)
  })
}

export const stock = (who, site, wanted) => mineUntil(who, site, () => count(who, 'cobblestone') >= wanted)

/** `offer` names the button to press. */
export async function sellCobblestone(who, offer) {
  await who.command(toldToType(who, /otwórz (\/island shop)/))
  await press(who, 'Co możesz sprzedać')
  await press(who, 'cobblestone')
  await press(who, offer)
  await who.closeWindow()
}

/** Leaves its window open. */
export async function openMinion(who, site) {
  const away = ({ position }) => distanceSquared(position, site.minion)
  const [minion] = who.island.entities('armor_stand').sort((a, b) => away(a) - away(b))
  const chest = { ...minion.position, y: minion.position.y + 0.5 }
  await goWhere(who, ({ eyes, sneaking }) => !sneaking && canSee(who.island, eyes, chest, ARM))
  await who.lookAt(chest)
  await who.useEntity(minion)
}

/** Waits for it to make something, if need be. Returns how much cobblestone that was. */
export async function collectFromMinion(who, site) {
  await openMinion(who, site)
  await waitFor(who, "minion's cobblestone", 1, () => iconOf(who, 'cobblestone'))
  const before = count(who, 'cobblestone')
  await press(who, 'Odbierz wszystko')
  const gained = count(who, 'cobblestone') - before
  await who.closeWindow()
  return gained
}

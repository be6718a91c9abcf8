import { ALLOWED } from '../../world/index.ts'
import { editSign } from '../blocks/building/sign.ts'
import { editBook } from '../books/index.ts'
import { dropHeld, pickBlock, setCreativeSlot, swapHands } from '../inventory/actions.ts'
import type { Intent } from '../ports.ts'
import { placeRecipe } from '../recipe-book/place-recipe.ts'
import { actAway } from './away.ts'
import type { Player } from './player.ts'

/** The intents that reach beyond the player's own world, and so are for the server to handle. */
export type ServerIntent = Extract<Intent, { kind: 'chat' | 'command' | 'complete' | 'changeGameMode' | 'respawn' }>

/** What still counts from someone who is dead or asleep. */
const PASSIVE = new Set<Intent['kind']>([
  'keys',
  'sprint',
  'loaded',
  'options',
  'leaveBed',
  'selectSlot',
  'closeWindow',
  'recipeSeen',
  'bookSettings',
])
/** Nobody does these from a loading screen, so they end its protection. */
const DEEDS = new Set<Intent['kind']>(['loaded', 'dig', 'useOn', 'useItem', 'useEntity', 'attack'])

/** Does what the player asks for, as far as the rules allow. */
export function act(player: Player, intent: Exclude<Intent, ServerIntent>): void {
  const { body, screen, movement, rightClicks } = player
  if (player.away) return actAway(player, player.away, intent)
  if ((!body.alive || body.sleepingAt) && !PASSIVE.has(intent.kind)) return ignore(player, intent)
  if (DEEDS.has(intent.kind)) player.life.loaded()
  if (!['move', 'moveVehicle', 'paddle', 'swing', 'useOn', 'useEntity', 'useItem'].includes(intent.kind))
    rightClicks.interrupt()
  switch (intent.kind) {
    case 'move':
      return movement.move(intent)
    case 'moveVehicle':
    case 'paddle':
    case 'openVehicle':
      return void player.accept(body.vehicle?.act(player, intent) ?? ALLOWED)
    case 'keys':
      if (intent.keys.sneak) body.vehicle?.setDown(body)
      return setGait(player, 'sneaking', intent.keys.sneak)
    case 'sprint':
      player.melee.sprintSpent = false
      return setGait(player, 'sprinting', intent.sprinting)
    case 'fly':
      player.flying = player.gameMode === 'spectator' || (intent.flying && player.mayFly)
      return player.client.showStatus(player.status, player.flying !== intent.flying)
    case 'loaded':
      return movement.loaded()
    case 'options':
      body.revisions.traits++
      return player.ownTraits.send()
    case 'dig':
      return intent.stage === 'cancel' ? player.digging.cancel() : player.digging[intent.stage](intent.pos)
    case 'useOn':
      return rightClicks.onBlock(intent)
    case 'useItem':
      return rightClicks.withItem(intent)
    case 'useEntity':
      return rightClicks.onEntity(intent)
    case 'releaseItem':
      return player.using.release()
    case 'leaveBed':
      return player.wake()
    case 'swing':
      player.melee.swung()
      if (body.lastSwing === player.ticks) return
      body.lastSwing = player.ticks
      return player.world.announceAbout({ kind: 'armSwung', id: body.id, hand: intent.hand }, [body], body)
    case 'attack':
      return player.melee.attack(intent.entityId)
    case 'selectSlot':
      return player.inventory.select(intent.slot)
    case 'dropHeld':
      return dropHeld(player, intent.all)
    case 'swapHands':
      return swapHands(player)
    case 'pickBlock':
      return pickBlock(player, intent.pos)
    case 'click':
      return screen.click(intent.click)
    case 'closeWindow':
      return screen.closedByClient()
    case 'windowButton':
      return screen.press(intent.button)
    case 'renameItem':
      return screen.rename(intent.name)
    case 'selectTrade':
      return screen.selectTrade(intent.index)
    case 'setBeacon':
      return screen.setBeacon(intent.primary, intent.secondary)
    case 'placeRecipe':
      return placeRecipe(player, intent.listing, intent.all)
    case 'recipeSeen':
      return player.recipeBook.seen(intent.listing)
    case 'bookSettings':
      return player.recipeBook.configure(intent.book, intent.open, intent.filtering)
    case 'editBook':
      return editBook(player, intent)
    case 'creativeSlot':
      return setCreativeSlot(player, intent.slot, intent.stack)
    case 'unsupportedItem':
      screen.resend()
      return player.say('bad', 'unsupported-item', { component: intent.component })
    case 'editSign':
      return editSign(player, intent)
  }
}

/** Undoes what the client has drawn. */
function ignore({ world, client, screen }: Player, intent: Intent): void {
  if (['move', 'moveVehicle', 'paddle', 'swing'].includes(intent.kind)) return
  screen.resend()
  if (intent.kind === 'dig' && world.contains(intent.pos)) world.resend(client, intent.pos)
}

function setGait({ body, movement }: Player, gait: 'sneaking' | 'sprinting', on: boolean): void {
  if (body[gait] === on) return
  body[gait] = on
  body.revisions.traits++
  movement.fitStance()
}

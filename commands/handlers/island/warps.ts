import { type IslandRecord, VISIBILITIES } from '../../../island/index.ts'
import type { Player } from '../../../survival/index.ts'
import * as arg from '../../arguments/index.ts'
import { type Argument, type Command, command, type Context, optional, playerForm } from '../../core/declare.ts'
import { startingWith } from '../../core/matching.ts'
import { excerpt, ok } from '../../core/outcome.ts'

/** Tab offers the warps of `islands`. A client's plain word is ASCII only, while its profile parser takes any letters. */
const warpName = (
  islands: (player: Player, context: Context) => readonly IslandRecord[],
): Argument<'warp', string> => ({
  name: 'warp',
  shape: { parser: { type: 'game_profile' }, askServer: true },
  read: (input) => ok(excerpt(input.word())),
  suggest(typed, context) {
    const { player } = context.sender
    if (!player) return []
    const warps = islands(player, context).flatMap((record) => context.services.skyblock.warps.shownTo(player, record))
    return startingWith(typed, warps.map(({ name }) => name).sort())
  },
})

const ownWarp = warpName((player, { services }) => {
  const own = services.skyblock.subjectOf(player)
  return typeof own === 'string' ? [] : [own]
})
const nearbyWarp = warpName((player, { services }) => services.skyblock.warps.nearby(player))

/** The host that each line has named, so that Tab can offer their warps if they are online. */
const hostIn = new WeakMap<Context, string>()

const host: Argument<'target', string> = {
  ...arg.personName('target'),
  // A client drops its suggestions if two arguments in one place both ask. The warp's name asks, and gets both lists.
  shape: { parser: { type: 'word' } },
  read(input, context) {
    const name = excerpt(input.word())
    hostIn.set(context, name)
    return ok(name)
  },
}

const hostsWarp = warpName((_, context) => {
  const { players, skyblock } = context.services
  const named = players.named(hostIn.get(context) ?? '')
  const found = named && skyblock.directory.of(named.id, 'player')
  return typeof found === 'object' ? [found] : []
})

export const warpCommands: readonly Command[] = [
  command(
    'warp',
    {},
    playerForm([host, hostsWarp], ({ player, target, warp }, { skyblock }) => skyblock.warps.go(player, warp, target)),
    playerForm([optional(nearbyWarp)], ({ player, warp }, { skyblock: { warps } }) =>
      warp === undefined ? warps.open(player) : warps.go(player, warp),
    ),
  ),
  command(
    'warps',
    { aliases: ['warpy'] },
    playerForm([optional(arg.personName('target'))], ({ player, target }, { skyblock }) =>
      skyblock.warps.open(player, target),
    ),
  ),
  command(
    'setwarp',
    {},
    playerForm(
      [ownWarp, optional(arg.choice('visibility', VISIBILITIES))],
      ({ player, warp, visibility }, { skyblock }) => skyblock.warps.set(player, warp, visibility),
    ),
  ),
  command(
    'delwarp',
    {},
    playerForm([ownWarp], ({ player, warp }, { skyblock }) => skyblock.warps.delete(player, warp)),
  ),
]

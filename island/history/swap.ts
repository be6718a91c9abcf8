import { enterWorld, leaveWorld, type Player } from '../../survival/index.ts'
import { blockPosOf, type Pose, type SavedWorld } from '../../world/index.ts'
import type { Island, IslandPlace } from '../island.ts'
import type { Skyblock } from '../skyblock.ts'
import { canResumeAt, safeArrival } from '../travel/safe-spot.ts'
import { versionRequest } from './versions.ts'

const isHome = ({ world }: SavedWorld) => world.dimension === 'overworld'
const isOuter = (saved: SavedWorld) => !isHome(saved)

/**
 * Puts `island`, just built from `saves`, in the place of the one that there is, in memory or not. It happens within
 * one tick, and so in one checkpoint. To the rest of skyblock, those on the island have not moved.
 */
export function swapIn(sky: Skyblock, island: Island, saves: readonly SavedWorld[]): void {
  const { realm, loaded } = sky
  const now = realm.clock.now()
  const old = loaded.get(island.record)
  const players = old ? sky.playersIn(old) : []
  for (const player of players) leaveWorld(player)
  old?.markUnsaved()
  const outgoing = old?.places.flatMap(({ world }) => world.capture(now) ?? []) ?? []
  // Time away counts from now, even if the server dies before the world is next saved.
  const incoming = saves.map((saved) => ({ ...saved, world: { ...saved.world, savedAt: now } }))
  realm.replaceWorld({
    outgoing: outgoing.find(isHome),
    version: versionRequest(realm, island.record, old ? 'restore' : 'damaged'),
    incoming: incoming.find(isHome)!,
    others: { outgoing: outgoing.filter(isOuter), incoming: incoming.filter(isOuter) },
  })
  loaded.add(island, 'restored')
  for (const player of players) bringBack(sky, player, island)
  if (island.state === 'frozen') loaded.evacuate(island)
}

/** A client drops its chunks and entities only when its world's name changes, so the way leads through the lobby. */
function bringBack({ lobby }: Skyblock, player: Player, island: Island): void {
  const same = island.placeIn(player.world.dimension.name)
  const { world, spawn } = same ?? island.home
  const pose = same ? landingOf(player, same) : safeArrival(world, spawn)
  enterWorld(player, lobby.world, lobby.spawn, blockPosOf(lobby.spawn))
  leaveWorld(player)
  enterWorld(player, world, pose, blockPosOf(spawn))
  player.say('hint', 'isadmin-restored-notice')
}

function landingOf({ body: { pose }, flying }: Player, { world, spawn }: IslandPlace): Pose {
  if (!canResumeAt(world, pose, flying)) return safeArrival(world, spawn)
  return flying ? pose : safeArrival(world, pose)
}

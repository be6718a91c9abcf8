import minecraftData from 'minecraft-data'
import nbt from 'prismarine-nbt'

export const VERSION = '26.1'
export const PROTOCOL = 775

export function once(make) {
  let value
  return () => (value ??= make())
}

export const words = (text) => text.trim().split(/\s+/)

export const shortId = (id) => id.replace(/^minecraft:/, '')

export const isIdentifier = (id) => typeof id === 'string' && /^([a-z0-9_.-]+:)?[a-z0-9_./-]+$/.test(id)

/** Shared with the server when both run in one process, so never written to. */
export const game = once(() => minecraftData(VERSION))

/** The registries that the server sends, as the game's own pack has them: name to entry name to data. */
export const coreRegistries = once(
  () =>
    new Map(
      Object.values(game().loginPacket.dimensionCodec).map(({ id, entries }) => [
        shortId(id),
        new Map(entries.map(({ key, value }) => [shortId(key), nbt.simplify(value)])),
      ]),
    ),
)

export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator']

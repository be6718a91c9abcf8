/** What clients are sent of one load of the data packs. It is encoded once, and kept as long as the data is. */
import type { GameData } from '../survival/ports.ts'
import type { Tags } from './options.ts'
import { encodeBookEntries, encodeListing, encodeStations } from './play/recipes.ts'
import { begin } from './wire/codec.ts'
import { frameIfFits, MAX_PACKET_BYTES } from './wire/frames.ts'
import { encodeTags } from './wire/tags.ts'

export interface WireLimits {
  readonly compressionThreshold: number
  readonly unsentBytes: number
}

/** The share of `unsentBytes` that the data may take. The rest is for the world, which a player is sent with it. */
const DATA_SHARE = 3 / 4
/** Before compression, which is done for each player, since each knows other recipes. */
const MAX_BOOK_BYTES = 8 * 1024 * 1024
const PACKET_LIMIT = 'the packet that a client accepts (8 MiB, and 2 MiB as sent)'

type Steps<T> = Generator<void, T, void>
/** `frames` is undefined for what is too large, so that this too is found out only once. */
type Kept<K extends object, F> = WeakMap<K, { threshold: number; frames: F | undefined }>

const keptTags: Kept<Tags, Record<'configuration' | 'play', Buffer>> = new WeakMap()
const keptStations: Kept<GameData, Buffer> = new WeakMap()

function* framingTags(tags: Tags, threshold: number) {
  if (keptTags.get(tags)?.threshold !== threshold) {
    const fields = yield* encodeTags(tags)
    const configuration = fields && frameIfFits(begin('configuration/tags').bytes(fields).finish(), threshold)
    yield
    const play = configuration && frameIfFits(begin('play/tags').bytes(fields).finish(), threshold)
    keptTags.set(tags, { threshold, frames: play && { configuration, play } })
  }
  return keptTags.get(tags)!.frames
}

function* framingStations(data: GameData, threshold: number) {
  if (keptStations.get(data)?.threshold !== threshold) {
    const packet = yield* encodeStations(data)
    keptStations.set(data, { threshold, frames: packet && frameIfFits(packet, threshold) })
  }
  return keptStations.get(data)!.frames
}

/** The bytes sent to a player who knows every recipe. Undefined past `MAX_BOOK_BYTES`. */
function* measuringBook({ recipes }: GameData, threshold: number): Steps<number | undefined> {
  let encoded = 0
  for (const listing of recipes.book) {
    encoded += encodeListing(listing).length
    if (encoded > MAX_BOOK_BYTES) return undefined
    yield
  }
  const entries = recipes.book.map((listing) => ({ listing, notify: false, highlight: true }))
  let sent = 0
  for (const packet of encodeBookEntries(entries, true)) {
    sent += frameIfFits(packet, threshold)?.length ?? MAX_PACKET_BYTES
    yield
  }
  return sent
}

/**
 * Encodes the tags, the stations and every listing, so that no player's join has to. Gives the reason if clients could
 * not be sent them. Yields wherever it may be put aside for a while.
 */
export function* prepareGameData(data: GameData, limits: WireLimits): Steps<string | undefined> {
  const { compressionThreshold: threshold, unsentBytes } = limits
  const tags = yield* framingTags(data.tags.all, threshold)
  if (!tags) return `the tags do not fit ${PACKET_LIMIT}`
  const stations = yield* framingStations(data, threshold)
  if (!stations) return `the stonecutting recipes do not fit ${PACKET_LIMIT}`
  const book = yield* measuringBook(data, threshold)
  if (book === undefined) return 'the recipe book takes more than 8 MiB'
  const [total, room] = [tags.play.length + stations.length + book, Math.floor(unsentBytes * DATA_SHARE)]
  if (total <= room) return undefined
  return `the tags and recipes take ${total} bytes to send, and network.unsent-bytes leaves room for ${room}`
}

/** Throws for tags that `prepareGameData` would refuse. */
export const tagsFrame = (state: 'configuration' | 'play', tags: Tags, threshold: number): Buffer =>
  finished(framingTags(tags, threshold), 'tags')[state]

/** Throws for stations that `prepareGameData` would refuse. */
export const stationsFrame = (data: GameData, threshold: number): Buffer =>
  finished(framingStations(data, threshold), 'stations')

function finished<T>(steps: Steps<T | undefined>, what: string): T {
  let step = steps.next()
  while (!step.done) step = steps.next()
  if (step.value === undefined) throw new RangeError(`The ${what} are too large to send`)
  return step.value
}

import { Messages } from '../../../data/index.ts'
import { builtinGameData } from '../../../recipes/load.ts'
import { act, behaviourOf, enterWorld, leaveWorld, Player, survivalRules, syncPlayer } from '../../../survival/index.ts'
import { ALLOWED, at, emptyWorld, refuse, World } from '../../../world/index.ts'
import { itemBehaviourOf } from '../../../survival/items/registry.ts'
import { MapCounter, Maps } from '../../../survival/maps/index.ts'
import { RecordingClient } from '../../support/recording-client.ts'
import { TestWorld } from '../../support/test-world.ts'

export const HERE = at(0, 64, 0)
export const EAST = at(1, 64, 0)
const POSE = { x: 0.5, y: 64, z: 3.5, yaw: 180, pitch: 0 }

const COMPONENTS = { named: { custom_name: 'Mine' }, cursed: { enchantments: { binding_curse: 1 } } }

/** Reads `dirt 5`, or `dirt 5 named`. */
export function stack(text) {
  if (!text) return null
  const [item, count, extra] = text.split(' ')
  return { item, count: Number(count), ...(extra && { components: COMPONENTS[extra] }) }
}

const written = ({ item, count, components }) =>
  `${item} ${count}${components ? (components.custom_name ? ' named' : ' cursed') : ''}`

/** For each menu: the slots before the main inventory, as inventory slots; null for those that are not. */
const TOP_SLOTS = {
  own: [null, 42, 43, 44, 45, 39, 38, 37, 36],
  crafting: [null, 42, 43, 44, 45, 46, 47, 48, 49, 50],
  generic_9x3: Array(27).fill(null),
}

let shared

/**
 * One world with no island or database round it, whose gate refuses players the kinds of action in `denied`, or one
 * kind at one x, as in `take 1`. Only `step` lets the world run, so that what is thrown stays where it is.
 */
export function room({ block, gameMode = 'survival', maxEntities = 10_000 } = {}) {
  shared ??= { data: builtinGameData(), messages: new Messages() }
  let lastId = 0
  const ids = { entityId: () => ++lastId, uuid: () => `entity-${lastId}` }
  const documents = { save() {}, load() {} }
  const unsaved = { documents, maps: new Maps(documents, new MapCounter(documents)), rules: { limitedCrafting: false } }
  const game = {
    ...shared,
    ...unsaved,
    ids,
    behaviourOf,
    itemBehaviourOf,
    itemDespawnTicks: 6000,
    report() {},
    customItems: { behaviourOf: () => ({}), dress: (stack) => stack },
  }
  const denied = new Set()
  const isDenied = ({ kind, pos }) => denied.has(kind) || denied.has(`${kind} ${pos?.x}`)
  const policy = {
    check: (cause, action) => (cause.kind === 'player' && isDenied(action) ? refuse('world-busy') : ALLOWED),
  }
  const limits = { randomTickSpeed: 0, updatesPerTick: 1e6, scheduledTicksPerTick: 1000, maxEntities }
  const options = {
    policy,
    limits,
    rules: survivalRules(game),
    conditions: { dayTime: 0, hunger: false, mobSpawning: false },
  }
  const load = (saved) => new World(saved, options)
  const world = load(emptyWorld({ id: 'room', dimension: 'the_nether', biome: 'plains', seed: 1, dayTime: 0 }))
  const blocks = new TestWorld(undefined, world)
  const players = new Set()
  const sync = () => players.forEach(syncPlayer)
  if (block) blocks.set(HERE, block)

  function join(name, saved = { inventory: [], loose: [], heldSlot: 0, pose: POSE, gameMode, flying: false }) {
    const client = new RecordingClient(name)
    const player = new Player(game, client, world, saved)
    enterWorld(player, world, POSE, HERE)
    players.add(player)
    const send = (...intents) => {
      for (const intent of intents) act(player, intent)
      sync()
    }
    return {
      player,
      client,
      send,
      click: (...clicks) => send(...clicks.map((click) => ({ kind: 'click', click }))),
      open: (pos = HERE, face = 'up') =>
        send({ kind: 'useOn', hand: 'mainhand', pos, face, cursor: at(0.5, 0.5, 0.5) }),
      close() {
        client.window = undefined
        send({ kind: 'closeWindow' })
      },
      rejoin() {
        leaveWorld(player)
        players.delete(player)
        return join(name, JSON.parse(JSON.stringify(player.save(0))))
      },
      /** Sets slots by their numbers in the open window. */
      fill({ cursor, ...slots }) {
        const top = TOP_SLOTS[client.window?.menu ?? 'own']
        const items = []
        for (const [slot, text] of Object.entries(slots)) {
          const lower = slot - top.length
          const index = lower < 0 ? top[slot] : lower < 36 ? (lower + 9) % 36 : 40
          if (index === null) items[slot] = stack(text)
          else player.inventory.set(index, stack(text))
        }
        if (items.length > 0)
          blocks.set(HERE, String(world.blockAt(HERE)), { items: Array.from(items, (s) => s ?? null) })
        if (cursor) player.inventory.set(41, stack(cursor))
        sync()
      },
      /** What the client was last shown, without the empty slots. */
      view() {
        const entries = [...client.slots.entries(), ['cursor', client.cursor]]
        return Object.fromEntries(entries.filter(([, held]) => held).map(([slot, held]) => [slot, written(held)]))
      },
      /** The world's events of one kind since the last call. */
      saw(kind) {
        world.publish()
        const events = client.events.filter((event) => event.kind === kind)
        client.events = client.events.filter((event) => event.kind !== kind)
        return events
      },
    }
  }

  const ground = () => blocks.entities('item').map((entity) => written(entity.stack))
  return { world, blocks, denied, ground, join, load, sync, ola: join('Ola') }
}

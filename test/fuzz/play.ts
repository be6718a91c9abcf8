/** Packets of the play state, decoded and then acted on by the real game: by an owner and a visitor, in every game mode. */
import assert from 'node:assert/strict'
import { playerSender } from '../../commands/index.ts'
import { itemTypes } from '../../data/index.ts'
import { receive } from '../../protocol/play/receive.ts'
import { packetNames } from '../../protocol/wire/layouts.ts'
import { ProtocolError, Reader } from '../../protocol/wire/reader.ts'
import { at, blockPosOf } from '../../world/index.ts'
import { testGame } from '../support/game.ts'
import { TestWorld } from '../support/test-world.ts'
import { mutateBytes, pick, times, unlessRefused } from './mutate.ts'
import { fieldsOf, join } from './packets.ts'
import { CREATIVE_STACKS } from './wire.ts'

const PACKETS_PER_TICK = 8
const PACKETS_PER_SCENE = 400
const PACKETS_PER_GAME = 10_000
const SPOT = at(20, 100, 20)
const BLOCKS =
  `chest ender_chest shulker_box barrel hopper dispenser crafting_table furnace brewing_stand enchanting_table anvil
  grindstone loom cartography_table stonecutter smithing_table beacon lectern oak_sign cauldron composter campfire jukebox
  note_block repeater piston decorated_pot flower_pot cake water farmland`.split(/\s+/)
const MOBS = ['villager', 'cow', 'zombie', 'sheep', 'piglin']
const TOOLS =
  'writable_book book lapis_lazuli emerald diamond_sword oak_boat item_frame armor_stand map white_banner red_dye'
const OFTEN = [...times(12, () => 'window_click'), ...times(10, () => 'block_place'), ...times(4, () => 'block_dig')]
OFTEN.push(
  ...`use_item use_entity held_item_slot enchant_item name_item select_trade set_creative_slot craft_recipe_request
  position_look edit_book update_sign`
    .split(/\s+/)
    .flatMap((name) => [name, name]),
)

/** Values that get a packet past the first checks. */
function plausible(random, name, { client, player }) {
  const { windows } = client.session
  const feet = blockPosOf(player.body.position)
  const near = at(feet.x + random.int(-2, 2), feet.y - random.int(0, 1), feet.z + random.int(-2, 2))
  const { x, y, z } = player.body.position
  const entity = pick(random, [...player.world.entities])?.id
  const step = () => random.int(-3, 3) / 10
  return {
    ...{ location: name === 'use_entity' ? undefined : near, position: near, target: entity, entityId: entity },
    ...{
      windowId: windows.id,
      slot: random.int(0, random.oneIn(2) ? 4 : 46),
      mode: random.int(0, 6),
      status: random.int(0, 6),
    },
    ...{ direction: random.int(0, 5), slotId: random.int(0, 8), recipeId: random.int(0, 1500) },
    ...{
      x: x + step(),
      y,
      z: z + step(),
      item: pick(random, CREATIVE_STACKS),
      command: pick(random, ['is menu', 'shop', 'is bank']),
    },
  }
}

export async function play(random) {
  let game, seats, world
  let count = 0

  async function begin() {
    game = await testGame({ seed: random.int(1, 1e6), settings: { server: { viewDistance: 2 } } })
    seats = [await join(game, 'Ola', random), await join(game, 'Kuba', random)]
    for (const command of ['island create', 'island home']) {
      receive(
        seats[0].client.session,
        'chat_command',
        new Reader(fieldsOf(random, 'play', 'chat_command', { command })),
      )
      await game.settle()
    }
    world = new TestWorld(game, seats[0].player.world)
    assert.notEqual(world.world, game.lobby.world)
  }

  async function setScene() {
    await game.settle()
    world.fill(at(16, 99, 16), at(24, 99, 24), 'stone')
    for (const x of [-2, -1, 1, 2])
      for (const z of [-2, 0, 2]) world.set(at(SPOT.x + x, SPOT.y, SPOT.z + z), pick(random, BLOCKS))
    for (const { player } of seats) {
      if (!player.body.alive) game.parts.skyblock.travel.respawn(player)
      game.parts.skyblock.travel.teleport(player, world.world, { ...at(20.5, 100, 20.5), yaw: 0, pitch: 30 })
      player.setGameMode(
        pick(random, ['survival', 'survival', 'survival', 'creative', 'creative', 'adventure', 'spectator']),
      )
      for (let slot = 0; slot < 24; slot++) {
        const item = random.oneIn(2) ? pick(random, TOOLS.split(' ')) : pick(random, itemTypes.slice(1)).name
        player.inventory.set(slot, slot === 0 ? null : { item, count: 1 })
      }
    }
    const summoner = { ...playerSender(seats[0].player), operatorLevel: 4 }
    game.parts.commands.run(summoner, `summon ${pick(random, MOBS)} 20.5 100 21.5`)
  }

  /** Whatever was done can be saved and opened again. */
  async function close() {
    await game.settle()
    for (const { hangUp } of seats) hangUp()
    const again = await game.restart()
    for (const { name, player } of seats) {
      const back = await again.join(name, { id: player.id })
      assert.equal(back.client.kicked, undefined)
      await back.command('island home')
    }
    await again.storage.close()
  }

  return {
    async next() {
      if (count % PACKETS_PER_GAME === 0) {
        if (game) await close()
        await begin()
      }
      if (count++ % PACKETS_PER_SCENE === 0) await setScene()
      const seat = random.oneIn(4) ? 1 : 0
      const name = pick(random, random.oneIn(2) ? OFTEN : packetNames('play', 'toServer'))
      const fields = fieldsOf(random, 'play', name, random.oneIn(8) ? {} : plausible(random, name, seats[seat]))
      return { seat, name, fields: random.oneIn(3) ? mutateBytes(random, fields) : fields }
    },
    async feed({ seat, name, fields }) {
      const { client, connection } = seats[seat]
      const { teleports } = client.session
      teleports.confirmed = teleports.sent
      connection.receivedAt = game.now
      // A real connection would end at the first refusal. This one goes on, to keep what it has built up.
      const taken = unlessRefused(ProtocolError, () => receive(client.session, name, new Reader(fields)))
      if (count % PACKETS_PER_TICK === 0) await game.run(1)
      assert(connection.open, JSON.stringify(game.logs.at(-1)))
      const { x, y, z } = seats[seat].player.body.position
      assert([x, y, z].every(Number.isFinite))
      return Boolean(taken)
    },
    close,
  }
}

import { stateFacts } from '../facts/blocks.ts'
import { shortId } from '../facts/game.ts'
import { positionKey } from '../level.ts'
import { checkText, plainText } from '../text.ts'
import { check } from '../violation.ts'
import { plainNbt } from '../wire/nbt.ts'
import { blockSent } from './acknowledgements.ts'
import { lightChanged } from './light.ts'
import { entryName } from './references.ts'

const SIDES = ['down', 'up', 'north', 'south', 'west', 'east']
const COLOR = /^(white|orange|magenta|yellow|lime|pink|cyan|purple|brown|green|red|black|(light_)?(blue|gray))$/

function signLines(side) {
  if (side === undefined) return ['', '', '', '']
  const { messages, color = 'black' } = side
  check(Array.isArray(messages) && messages.length === 4, 'sign-text', 'a side of a sign needs exactly 4 messages')
  check(COLOR.test(color), 'sign-text', `${color} is not a dye colour`)
  messages.forEach(checkText)
  return messages.map(plainText)
}

/** What the game would drop from the data that it draws a block by. */
function checkDrawn(s, type, { Items = [], patterns = [], sherds = [], profile = {}, SpawnData }) {
  const need = (holds, problem) => check(holds, 'block-entity-data', `a ${type} with ${problem}`)
  const known = (registry, id) => need(typeof id !== 'string' || s.registry(registry).includes(shortId(id)), id)
  for (const { Slot, id } of type === 'campfire' ? Items : []) {
    need(Slot >= 0 && Slot < 4, `slot ${Slot}`)
    known('item', id)
  }
  for (const { pattern, color } of patterns) {
    known('banner_pattern', pattern)
    need(COLOR.test(color), `the colour ${color}`)
  }
  known('entity_type', SpawnData?.entity?.id)
  need(sherds.length <= 4, `${sherds.length} sides`)
  for (const sherd of sherds) known('item', sherd)
  need(/^[!-~]{0,16}$/.test(profile.name ?? '') && (profile.id?.length ?? 4) === 4, 'a bad name or UUID')
}

/** `{ type, data }`; a sign also has `front` and `back`, four plain lines each. */
export function blockEntityFor(s, pos, typeId, nbt) {
  const type = entryName(s, 'block_entity_type', typeId)
  const { block, blockEntity } = stateFacts(s.level.stateAt(pos))
  check(type === blockEntity, 'block-entity-mismatch', `a ${type} for the ${block.name} at ${positionKey(pos)}`)
  check(!nbt || nbt.type === 'compound', 'nbt', `the data of a ${type} is a ${nbt?.type}`)
  const data = plainNbt(nbt) ?? {}
  checkDrawn(s, type, data)
  if (!type.endsWith('sign')) return { type, data }
  return { type, data, front: signLines(data.front_text), back: signLines(data.back_text) }
}

/** Like the game, ignores a change in a chunk that it does not hold. */
function setBlock(s, pos, state) {
  const changed = s.level.setState(pos, state)
  if (changed) lightChanged(s, s.level.columnAt(pos))
  blockSent(s, pos, changed)
}

export const blocks = {
  rules: {
    'block-entity-mismatch': 'block entity data or a sign editor for a block of another kind',
    'block-entity-data': "a campfire's item, banner pattern, sherd, profile or spawner's mob that the game cannot read",
    'piston-stroke': 'a stroke of a piston that the client does not hold, facing that way and ready for it',
    'sign-text': 'a side of a sign that the game cannot read and shows blank',
  },
  enter(s) {
    s.signEditor = undefined
  },
  sent: {
    update_sign(s) {
      s.signEditor = undefined
    },
  },
  play: {
    block_change: (s, { location, type }) => setBlock(s, location, type),
    multi_block_change(s, { chunkCoordinates: { x, y, z }, records }) {
      for (const record of records) {
        const cell = Number(record & 4095n)
        const pos = { x: x * 16 + (cell >> 8), y: y * 16 + (cell & 15), z: z * 16 + ((cell >> 4) & 15) }
        setBlock(s, pos, entryName(s, 'block_state', Number(record >> 12n)))
      }
    },
    tile_entity_data(s, { location, action, nbtData }) {
      s.level.columnAt(location)?.blockEntities.set(positionKey(location), blockEntityFor(s, location, action, nbtData))
    },
    // The client hands the event to whatever block it has there. A piston then moves the blocks as the client has them.
    block_action(s, { location, byte1: action, byte2: side, blockId }) {
      const name = entryName(s, 'block', blockId)
      if (!/^(sticky_)?piston$/.test(name)) return
      const there = s.blockAt(location)
      const ready = there?.name === name && action <= 2 && there.properties.extended === action > 0
      check(ready && there.properties.facing === SIDES[side], 'piston-stroke', `action ${action} for ${there?.name}`)
    },
    open_sign_entity(s, { location, isFrontText }) {
      const isSign = s.blockEntityAt(location)?.type.endsWith('sign')
      check(isSign, 'block-entity-mismatch', `a sign editor, but no sign at ${positionKey(location)}`)
      s.signEditor = { position: location, front: isFrontText }
    },
  },
}

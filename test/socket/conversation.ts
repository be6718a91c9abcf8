/** Reads the recording format of docs/protocol.md. Shares no code with the server's recorder. */
import { readFileSync } from 'node:fs'
import { Reader, varint } from '../strict/wire/bytes.ts'
import { layoutOf } from '../strict/wire/layouts.ts'

const LINE = /^(client|server)\s+(handshaking|status|login|configuration|play)\s+(\w+)(?:\s+(.*))?$/
const TOKEN = /[0-9a-f]{2}|\?\?|<\w+>|\*$|\S/g

/** Lines as `{ where, sender, state, name, id, tokens }`. A token is a byte in hex, or a mask. */
export function parseConversation(text, source) {
  return text.split('\n').flatMap((raw, index) => {
    const line = raw.replace(/#.*/, '').trim()
    if (line === '') return []
    const where = `${source}:${index + 1}`
    const [, sender, state, name, fields = ''] = LINE.exec(line) ?? []
    if (!sender) throw new Error(`${where}: expected a sender, a state and a packet`)
    const id = layoutOf(state, sender === 'client' ? 'toServer' : 'toClient').ids.get(name)
    if (id === undefined) throw new Error(`${where}: a ${sender} has no ${state} packet ${name}`)
    const tokens = fields.match(TOKEN) ?? []
    const allowed = sender === 'client' ? /^([0-9a-f]{2}|<\w+>)$/ : /^(..+|\*)$/
    const bad = tokens.find((token, at) => !allowed.test(token) || (token === '*' && at < tokens.length - 1))
    if (bad) throw new Error(`${where}: unexpected "${bad}"`)
    return { where, sender, state, name, id, tokens }
  })
}

export const readFixture = (name) =>
  parseConversation(readFileSync(new URL(`../fixtures/${name}.txt`, import.meta.url), 'utf8'), name)

/** The id and fields of a client line. `values` holds what the named masks have matched. */
export function payloadOf({ where, id, tokens }, values) {
  const fields = tokens.map((token) => {
    if (!token.startsWith('<')) return Buffer.from(token, 'hex')
    if (!values.has(token)) throw new Error(`${where}: no earlier line gives ${token}`)
    return varint(values.get(token))
  })
  return Buffer.concat([varint(id), ...fields])
}

/** Throws unless the fields fit a server line. Adds the named masks that are new to `values`. */
export function checkFields({ where, name, tokens }, fields, values) {
  const reader = new Reader(fields)
  const differs = (wanted, offset) =>
    new Error(`${where}: ${name} should have ${wanted} at byte ${offset} of ${fields.subarray(0, 200).toString('hex')}`)
  for (const token of tokens) {
    const { offset } = reader
    if (token === '*') return
    if (reader.remaining === 0) throw differs(token, offset)
    if (token.startsWith('<')) {
      const value = reader.varint()
      if (!values.has(token)) values.set(token, value)
      if (values.get(token) !== value) throw differs(token, offset)
    } else if (reader.byte() !== parseInt(token, 16) && token !== '??') throw differs(token, offset)
  }
  if (reader.remaining > 0) throw differs('its end', reader.offset)
}

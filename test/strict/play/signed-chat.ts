import { generateKeyPairSync, randomBytes, randomUUID, sign } from 'node:crypto'
import { needsSignature, parseCommand } from '../command-tree.ts'
import { once } from '../facts/game.ts'
import { fixed, uuidBytes } from '../wire/bytes.ts'

const keys = once(() => generateKeyPairSync('rsa', { modulusLength: 2048 }))
const DAY_MS = 86_400_000

/** The server sends no signed messages, so there are never any to acknowledge. */
const NOTHING_SEEN = { acknowledged: Buffer.alloc(3), checksum: 1 }

const stamp = () => ({ timestamp: BigInt(Date.now()), salt: randomBytes(8).readBigInt64BE() })

/** Chat with real signatures. Only Mojang's signature over the key is noise. */
export class ChatSession {
  #id = randomUUID()
  #index = 0

  constructor(client) {
    this.client = client
  }

  announce() {
    this.announced = true
    this.client.send('chat_session_update', {
      sessionUUID: this.#id,
      expireTime: Date.now() + DAY_MS,
      publicKey: keys().publicKey.export({ type: 'spki', format: 'der' }),
      signature: randomBytes(512),
    })
  }

  #sign(text, { timestamp, salt }) {
    const content = Buffer.from(text)
    const link = [uuidBytes(this.client.uuid), uuidBytes(this.#id), fixed('i32', this.#index++)]
    const body = [fixed('i64', salt), fixed('i64', timestamp / 1000n), fixed('i32', content.length), content]
    return sign('sha256', Buffer.concat([fixed('i32', 1), ...link, ...body, fixed('i32', 0)]), keys().privateKey)
  }

  chat(message) {
    const stamped = stamp()
    const signature = this.announced ? this.#sign(message, stamped) : undefined
    this.client.send('chat_message', { message, ...stamped, signature, offset: 0, ...NOTHING_SEEN })
  }

  /** Unless `signed` decides, the signed packet is used as in the game: for a command with a message argument. */
  command(command, signed) {
    const { commandTree } = this.client
    const toSign = ((commandTree && parseCommand(commandTree, command)) ?? []).filter(needsSignature)
    if (!(signed ?? toSign.length > 0)) return this.client.send('chat_command', { command })
    const stamped = stamp()
    const argumentSignatures = (this.announced ? toSign : []).map(({ node, value }) => ({
      argumentName: node.name,
      signature: this.#sign(value, stamped),
    }))
    this.client.send('chat_command_signed', {
      command,
      ...stamped,
      argumentSignatures,
      messageCount: 0,
      ...NOTHING_SEEN,
    })
  }
}

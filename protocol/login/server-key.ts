import { constants, generateKeyPair, privateDecrypt, randomBytes, type KeyObject } from 'node:crypto'
import { promisify } from 'node:util'

/** 1,024 bits, as in vanilla. */
const KEY_BYTES = 128

/** The RSA key under which clients send their secret. It lasts for one run of the server. */
export class ServerKey {
  private constructor(
    /** In DER form. */
    readonly publicKey: Buffer,
    private readonly privateKey: KeyObject,
  ) {}

  static async make(): Promise<ServerKey> {
    const { publicKey, privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: KEY_BYTES * 8 })
    return new ServerKey(publicKey.export({ type: 'spki', format: 'der' }), privateKey)
  }

  /**
   * Decrypts a message of known size with PKCS#1 v1.5 padding. Node 20 will not remove that padding, because an error
   * tells an attacker about the plaintext. So, as in TLS (RFC 5246, 7.4.7.1), a bad block gives random bytes instead,
   * by the same steps as a good one. RSA in JavaScript would stall the game for a whole tick at each login.
   */
  unseal(sealed: Buffer, size: number): Buffer {
    const result = randomBytes(size)
    let block: Buffer
    try {
      block = privateDecrypt({ key: this.privateKey, padding: constants.RSA_NO_PADDING }, sealed)
    } catch {
      return result
    }
    if (block.length !== KEY_BYTES) return result
    // 00 02, bytes other than 00, 00, the message.
    const start = KEY_BYTES - size
    let faults = block[0]! | (block[1]! ^ 2) | block[start - 1]!
    for (let i = 2; i < start - 1; i++) faults |= (block[i]! - 1) >>> 31
    const keep = (faults - 1) >> 31
    for (let i = 0; i < size; i++) result[i] = (block[start + i]! & keep) | (result[i]! & ~keep)
    return result
  }
}

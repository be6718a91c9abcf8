import type { EntityView } from '../../world/ports.ts'
import type { Connection } from '../connection.ts'
import { encodeMetadata } from './metadata.ts'

/**
 * The metadata of a client's own player. Only changes are sent, since each field that arrives overrules what the client
 * has predicted meanwhile, such as a sprint or the first bite. Its health comes with the status instead.
 */
export class OwnTraits {
  private body: EntityView | undefined
  /** Undefined while the client's player is new. */
  private believed: Buffer[] | undefined

  constructor(private readonly connection: Connection) {}

  show(body: EntityView): void {
    this.body = body
    const traits = { ...body.traits(), health: undefined }
    for (const packet of encodeMetadata(body.id, body.type, traits, (this.believed ??= []))) {
      this.connection.sendPacket(packet)
    }
  }

  /** The client has made its player anew. */
  forget(): void {
    this.believed = undefined
  }

  /** Call at the end of a tick. */
  correct(): void {
    if (this.body && !this.believed) this.show(this.body)
  }
}

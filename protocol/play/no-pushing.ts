import type { Connection } from '../connection.ts'
import { begin } from '../wire/codec.ts'
import { encodeText } from '../wire/text.ts'
import { unpooled } from '../wire/writer.ts'

const TEAM = 'wyspa_unpushed'
const [ADD, REMOVE] = [0, 1]
const FRIENDLY_FIRE = 1
const NAMES_ALWAYS_SHOWN = 0
const NEVER_COLLIDES = 1
const NO_COLOUR = 21

/** Each client works out how others push its player, and leaves it out for the member of a team that never collides. */
export class NoPushing {
  private on = false

  constructor(
    private readonly connection: Connection,
    private readonly playerName: string,
  ) {}

  set(on: boolean): void {
    if (on === this.on) return
    this.on = on
    const blank = unpooled(encodeText(''))
    const writer = begin('play/teams').string(TEAM)
    writer.u8(on ? ADD : REMOVE)
    if (on) {
      writer.bytes(blank).u8(FRIENDLY_FIRE).varint(NAMES_ALWAYS_SHOWN).varint(NEVER_COLLIDES).varint(NO_COLOUR)
      writer.bytes(blank).bytes(blank).varint(1).string(this.playerName)
    }
    this.connection.sendPacket(writer.finish())
  }
}

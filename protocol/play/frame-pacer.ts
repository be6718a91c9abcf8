import type { Connection } from '../connection.ts'

/** A second of frames. */
const MAX_UNANSWERED = 20
const MAX_BACKLOG_BYTES = 64 * 1024

/**
 * How far a client is behind a moving picture. Each frame ends with a ping, which a client answers once it has taken up
 * all that came before; the socket alone would hide megabytes in the system's buffers. These ids count down from -1.
 */
export class FramePacer {
  private sent = 0
  private received = 0
  private drawn = false

  constructor(private readonly connection: Connection) {}

  get behind(): boolean {
    return this.sent - this.received >= MAX_UNANSWERED || this.connection.backlog > MAX_BACKLOG_BYTES
  }

  drew(): void {
    this.drawn = true
  }

  /** Call at the end of a tick. */
  endFrame(): void {
    if (this.drawn) this.connection.send('play/ping', { id: -++this.sent })
    this.drawn = false
  }

  answered(ping: number): void {
    if (-ping > this.received && -ping <= this.sent) this.received = -ping
  }
}

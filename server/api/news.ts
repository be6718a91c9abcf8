import type { Skyblock } from '../../island/index.ts'
import type { Events } from './types.ts'
import { islandView, personView } from './views.ts'

type Listener<Name extends keyof Events> = (event: Events[Name]) => void

/** The game's signals as the API's events. */
export class News {
  private readonly listeners: { [Name in keyof Events]: Set<Listener<Name>> } = {
    playerJoined: new Set(),
    playerLeft: new Set(),
    islandCreated: new Set(),
    islandDeleted: new Set(),
    deed: new Set(),
  }

  constructor(sky: Skyblock) {
    sky.joined.on((player) => this.emit('playerJoined', () => ({ player: personView(player) })))
    sky.travel.moved.on((player, _from, to) => {
      if (!to) this.emit('playerLeft', () => ({ player: personView(player) }))
    })
    sky.directory.changed.on((before, after, made) => {
      if (made === 'elsewhere') return
      const event = () => ({ island: islandView(sky, after) })
      if (before.status === 'creating' && after.status === 'ready') this.emit('islandCreated', event)
      if (before.status === 'ready' && after.status === 'deleted') this.emit('islandDeleted', event)
    })
    sky.happened.on((event) => {
      if (event.kind !== 'deed') return
      const { player, deed, what, count } = event
      this.emit('deed', () => ({ player: personView(player), deed, what, count }))
    })
  }

  /** The listener must not throw. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Name>): () => void {
    this.listeners[name].add(listener)
    return () => void this.listeners[name].delete(listener)
  }

  /** Each listener gets a copy of its own, once the tick is over, so that none runs in the middle of a rule. */
  private emit<Name extends keyof Events>(name: Name, describe: () => Events[Name]): void {
    for (const listener of this.listeners[name]) {
      const event = describe()
      queueMicrotask(() => this.listeners[name].has(listener) && listener(event))
    }
  }
}

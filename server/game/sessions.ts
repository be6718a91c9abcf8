import { type JsonObject, languageOfLocale } from '../../data/index.ts'
import type { Place, Realm, Skyblock, Storage } from '../../island/index.ts'
import { Player, type PlayerClient, type PlayerRecord, type Profile, recipeBookKey } from '../../survival/index.ts'
import type { Log } from '../log.ts'
import type { Operators } from '../operators.ts'
import type { DocumentStore } from './documents.ts'
import type { Moderation } from './moderation.ts'
import type { PlayerSaves } from './player-saves.ts'
import type { Post } from './post.ts'
import type { Roster } from './roster.ts'

/** The steps of a login that differ in a network. A step may turn the client away instead of calling back. */
export interface Reception {
  /** Before anything of the player's is read. */
  admit(client: PlayerClient, then: () => void): void
  findPlace(client: PlayerClient, then: (place: Place) => void): void
  /** False for someone who has come over from another server. */
  isNewcomer(client: PlayerClient): boolean
  /** They are in their world. */
  welcome(player: Player): void
}

export const loneReception = ({ travel }: Skyblock): Reception => ({
  admit: (_client, then) => then(),
  findPlace: ({ profile }, then) => travel.findLoginPlace(profile.id, then),
  isNewcomer: () => true,
  welcome: (player) => travel.greet(player),
})

export interface SessionOptions {
  reception(): Reception
  readonly post: Post
  readonly realm: Realm
  readonly storage: Storage
  readonly skyblock: Skyblock
  readonly roster: Roster
  readonly saves: PlayerSaves
  readonly documents: DocumentStore
  readonly moderation: Moderation
  readonly operators: Operators
  readonly log: Log
  readonly maxPlayers: number
  /** The player is in a world, and on the player list. */
  joined(player: Player): void
}

function newcomer({ id, name }: Profile): PlayerRecord {
  const pose = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 }
  const empty = { inventory: [], loose: [], heldSlot: 0 }
  return { id, name, worldId: '', pose, gameMode: 'adventure', flying: false, lastSeen: 0, ...empty }
}

/** From a configured connection to a player in a world, and back. One account has one session at a time. */
export class Sessions {
  /** Clients whose saves are being read, by player id. */
  private readonly joining = new Map<string, PlayerClient>()

  constructor(private readonly options: SessionOptions) {}

  hasRoomFor(id: string): boolean {
    const { roster, operators, maxPlayers } = this.options
    if (operators.bypassesPlayerLimit(id)) return true
    return roster.size + this.joining.size < maxPlayers || this.joining.has(id) || roster.byId(id) !== undefined
  }

  /** Call within a tick. */
  begin(client: PlayerClient): void {
    const { id } = client.profile
    if (!client.connected) return
    if (this.turnedAway(client)) return
    this.options.moderation.recognise(client.profile)
    if (!this.hasRoomFor(id)) return this.refuse(client, 'kick-server-full')
    this.oust(id)
    this.joining.set(id, client)
    this.options.reception().admit(client, () => this.stillJoining(client) && this.read(client))
  }

  joiningAs(id: string): PlayerClient | undefined {
    return this.joining.get(id)
  }

  /** Ends whatever session the account has here, for the sake of a newer login. */
  oust(id: string): void {
    const [playing, waiting] = [this.options.roster.byId(id), this.joining.get(id)]
    if (playing) this.end(playing, 'kick-logged-in-elsewhere')
    if (waiting) this.refuse(waiting, 'kick-logged-in-elsewhere')
  }

  /** Kicks a client that is in no world. */
  refuse(client: PlayerClient, key: string): void {
    this.forget(client)
    client.kick(this.options.realm.game.messages.format(languageOfLocale(client.options.locale), key))
  }

  /** Gives up a login, and leaves its connection alone. False if a later one has taken its place. */
  forget(client: PlayerClient): boolean {
    return this.joining.get(client.profile.id) === client && this.joining.delete(client.profile.id)
  }

  private read(client: PlayerClient): void {
    const { realm, storage, skyblock, saves, documents } = this.options
    const { id, name } = client.profile
    const record = saves.pending(id) ?? storage.player(id)
    const reads = Promise.all([record, documents.read(recipeBookKey(id))])
    realm.whenDone(reads, (outcome) => {
      if (!this.stillJoining(client)) return
      if (!outcome.ok) return this.giveUp(client, `Could not read the save of ${name}`, outcome.error)
      const [saved, recipeBook] = outcome.value
      skyblock.prepareLogin(client.profile, (ready) => {
        if (!this.stillJoining(client)) return
        if (ready) this.enter(client, saved ?? newcomer(client.profile), recipeBook)
        else
          this.giveUp(
            client,
            `Could not read the save of ${name}`,
            new Error('their account or island could not be read'),
          )
      })
    })
  }

  /** Takes the player out of the game, kicking them with that message if there is one. Their record is saved at once. */
  end(player: Player, reasonKey?: string): void {
    if (reasonKey) player.client.kick(player.translate(reasonKey))
    this.handOver(player)
    this.announce('left', player)
    this.options.log.info(`${player.name} left the game`)
  }

  /** The same for someone who goes on playing on another server, so nobody is told. */
  handOver(player: Player): void {
    const { realm, skyblock, roster, saves } = this.options
    roster.remove(player)
    try {
      skyblock.travel.logOut(player)
    } catch (error) {
      realm.logFailure(`Could not take ${player.name} out of the world tidily`, error)
      player.world.dismiss(player.body)
    }
    saves.depart(player)
    realm.game.maps.playerLeft(player)
  }

  endAll(reasonKey: string): void {
    const players = [...this.options.roster.all()]
    // Everyone is kicked first, so that nobody is sent the departure of all the others.
    for (const player of players) player.client.kick(player.translate(reasonKey))
    for (const player of players) this.end(player)
    for (const client of this.joining.values()) this.refuse(client, reasonKey)
  }

  private enter(client: PlayerClient, record: PlayerRecord, recipeBook: JsonObject | undefined): void {
    const { realm, skyblock, roster, log } = this.options
    const { travel } = skyblock
    const reception = this.options.reception()
    reception.findPlace(client, (place) => {
      if (!this.stillJoining(client)) return
      let player: Player
      try {
        player = new Player(realm.game, client, place.world, record, recipeBook)
      } catch (error) {
        return this.giveUp(client, `Could not use the save of ${record.name}`, error)
      }
      this.joining.delete(player.id)
      try {
        travel.logIn(player, place, record)
        if (reception.isNewcomer(client)) this.announce('joined', player)
        roster.add(player)
        this.options.joined(player)
        reception.welcome(player)
        skyblock.joined.emit(player)
        log.info(`${player.name} joined the game`)
      } catch (error) {
        realm.logFailure(`Could not bring ${player.name} into the game`, error)
        this.end(player, 'kick-internal-error')
      }
    })
  }

  private stillJoining(client: PlayerClient): boolean {
    if (this.joining.get(client.profile.id) !== client) return false
    if (client.connected && !this.turnedAway(client)) return true
    this.forget(client)
    return false
  }

  /** The lists may have changed since the login was let through. */
  private turnedAway(client: PlayerClient): boolean {
    const refusal = this.options.moderation.refusalOf(client.profile)
    if (refusal) client.kick(refusal)
    return refusal !== undefined
  }

  /** Nothing is written for a player whose save cannot be used, so it stays as it is for an operator to mend. */
  private giveUp(client: PlayerClient, what: string, error: unknown): void {
    this.options.realm.logFailure(what, error)
    this.refuse(client, 'kick-unreadable-save')
  }

  private announce(what: 'joined' | 'left', { name }: Player): void {
    this.options.post.send({
      kind: 'broadcast',
      text: { translate: `multiplayer.player.${what}`, with: [name], color: 'yellow' },
    })
  }
}

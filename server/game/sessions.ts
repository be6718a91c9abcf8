import { type JsonObject, languageOfLocale } from '../../data/index.ts'
import type { Realm, Skyblock, Storage } from '../../island/index.ts'
import { Player, type PlayerClient, type PlayerRecord, type Profile, recipeBookKey } from '../../survival/index.ts'
import type { Log } from '../log.ts'
import type { Operators } from '../operators.ts'
import type { DocumentStore } from './documents.ts'
import type { Moderation } from './moderation.ts'
import type { PlayerSaves } from './player-saves.ts'
import type { Roster } from './roster.ts'

export interface SessionOptions {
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
    const { realm, storage, skyblock, roster, saves, documents } = this.options
    const { id, name } = client.profile
    if (!client.connected) return
    if (this.turnedAway(client)) return
    this.options.moderation.recognise(client.profile)
    if (!this.hasRoomFor(id)) return this.kick(client, 'kick-server-full')
    const [playing, waiting] = [roster.byId(id), this.joining.get(id)]
    if (playing) this.end(playing, 'kick-logged-in-elsewhere')
    if (waiting) this.kick(waiting, 'kick-logged-in-elsewhere')

    this.joining.set(id, client)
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
    const { realm, skyblock, roster, saves, log } = this.options
    if (reasonKey) player.client.kick(player.translate(reasonKey))
    roster.remove(player)
    try {
      skyblock.travel.logOut(player)
    } catch (error) {
      realm.logFailure(`Could not take ${player.name} out of the world tidily`, error)
      player.world.dismiss(player.body)
    }
    saves.depart(player)
    realm.game.maps.playerLeft(player)
    log.info(`${player.name} left the game`)
  }

  endAll(reasonKey: string): void {
    const players = [...this.options.roster.all()]
    // Everyone is kicked first, so that nobody is sent the departure of all the others.
    for (const player of players) player.client.kick(player.translate(reasonKey))
    for (const player of players) this.end(player)
    for (const client of this.joining.values()) this.kick(client, reasonKey)
    this.joining.clear()
  }

  private enter(client: PlayerClient, record: PlayerRecord, recipeBook: JsonObject | undefined): void {
    const { realm, skyblock, roster, log } = this.options
    const { travel } = skyblock
    travel.findLoginPlace(record.id, (place) => {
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
        roster.add(player)
        this.options.joined(player)
        travel.greet(player)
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
    this.forget(client)
    this.kick(client, 'kick-unreadable-save')
  }

  private forget({ profile }: PlayerClient): void {
    this.joining.delete(profile.id)
  }

  private kick(client: PlayerClient, key: string): void {
    client.kick(this.options.realm.game.messages.format(languageOfLocale(client.options.locale), key))
  }
}

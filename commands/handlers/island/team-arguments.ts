/** Which team a command means, and the arguments that depend on it. */
import type { IslandKind, IslandRecord, Person, Teams } from '../../../island/index.ts'
import type { Player } from '../../../survival/index.ts'
import * as arg from '../../arguments/index.ts'
import { type Argument, type Context, optional } from '../../core/declare.ts'
import { startingWith } from '../../core/matching.ts'
import { ok } from '../../core/outcome.ts'

type Call = Context & { readonly player: Player }

export const confirmation = optional(arg.choice('confirm', ['confirm']))

/** Runs a use case on the team that `/island` or `/society` means. If there is none, the player is told. */
export function onTeam(kind: IslandKind, { player, services }: Call, run: (teams: Teams, team: IslandRecord) => void) {
  const { skyblock } = services
  const team = kind === 'society' ? skyblock.societies.societyFor(player) : skyblock.islandFor(player)
  if (team) run(skyblock.teams, team)
}

/** The same team, for Tab, which tells nobody anything. */
function likelyTeam(kind: IslandKind, { sender, services }: Context): IslandRecord | undefined {
  const { skyblock } = services
  if (!sender.player) return undefined
  const team = kind === 'society' ? skyblock.directory.of(sender.player.id, kind) : skyblock.subjectOf(sender.player)
  return typeof team === 'string' ? undefined : team
}

export const listed = (kind: IslandKind, list: (team: IslandRecord) => readonly Person[]) =>
  arg.personName('target', (context) => {
    const team = likelyTeam(kind, context)
    return (team ? list(team) : []).flatMap(({ id, name }) => (id === context.sender.player?.id ? [] : name))
  })

export const inviter = (kind: IslandKind) =>
  arg.personName('target', ({ sender: { player }, services }) =>
    (player ? services.skyblock.teams.invitations.waitingFor(player, kind) : []).map((each) => each.inviter.name),
  )

const spelled = (id: string) => id.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

/** A role or a permission, typed as `co-owner` or `use-minions`. Tab offers those that the team has. */
export function tableWord<Name extends string, Id extends string>(
  name: Name,
  kind: IslandKind,
  ids: Readonly<Record<IslandKind, readonly Id[]>>,
): Argument<Name, Id> {
  const all = [...new Set([...ids[kind], ...ids.society])]
  const word = arg.choice(name, all.map(spelled))
  return {
    name,
    shape: { parser: { type: 'word' }, askServer: true },
    read(input, context) {
      const read = word.read(input, context)
      return read.ok ? ok(all.find((id) => spelled(id) === read.value)!) : read
    },
    suggest: (typed, context) => startingWith(typed, ids[likelyTeam(kind, context)?.kind ?? kind].map(spelled)),
  }
}

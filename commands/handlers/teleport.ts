import type { Player } from '../../survival/index.ts'
import type { Point, Pose } from '../../world/index.ts'
import * as arg from '../arguments/index.ts'
import { command, type Context, form, optional, playerForm } from '../core/declare.ts'

function report({ sender }: Context, targets: readonly Player[], destination: string): void {
  sender.say('good', 'teleport-done', { players: targets.length, name: targets[0]!.name, destination })
}

/** In the sender's world. Without a rotation, each keeps their own. */
function toPoint(context: Context, targets: readonly Player[], point: Point, rotation?: Omit<Pose, keyof Point>): void {
  for (const target of targets) {
    context.services.skyblock.travel.teleport(target, context.world, { ...target.body.pose, ...point, ...rotation })
  }
  report(context, targets, [point.x, point.y, point.z].map((each) => Number(each.toFixed(2))).join(' '))
}

function toPlayer(context: Context, targets: readonly Player[], { world, body: { pose }, name }: Player): void {
  for (const target of targets) context.services.skyblock.travel.teleport(target, world, pose)
  report(context, targets, name)
}

export const teleport = command(
  'teleport',
  { aliases: ['tp'], level: 2 },
  playerForm([arg.position('location')], (call) => toPoint(call, [call.player], call.location)),
  playerForm([arg.player('destination')], (call) => toPlayer(call, [call.player], call.destination)),
  form([arg.players('targets'), arg.position('location'), optional(arg.rotation('rotation'))], (call) =>
    toPoint(call, call.targets, call.location, call.rotation),
  ),
  form([arg.players('targets'), arg.player('destination')], (call) => toPlayer(call, call.targets, call.destination)),
)

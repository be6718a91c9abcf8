import { type Entity, stackOf } from '../../../world/index.ts'
import type { Damage } from '../../entities/target.ts'
import { dropItems } from '../death.ts'
import type { MobEvent } from '../definition.ts'

/** The charged creepers whose blast has had its one head. */
const spent = new WeakSet<Entity>()

/** A `died` hook: the first mob that a charged creeper kills leaves its head. */
export const dropsHead =
  (head: string) =>
  (event: MobEvent, { attacker }: Damage): void => {
    if (!attacker?.traits().charged || spent.has(attacker)) return
    spent.add(attacker)
    dropItems(event, [stackOf(head)])
  }

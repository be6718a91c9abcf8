import { entityType } from '../../data/index.ts'
import { summonMob } from '../../survival/index.ts'
import { readId, unknownId } from '../arguments/ids.ts'
import * as arg from '../arguments/index.ts'
import { type Argument, command, type Command, form, optional } from '../core/declare.ts'
import { matchingIds } from '../core/matching.ts'
import { ok, problem } from '../core/outcome.ts'
import type { Sender } from '../sender.ts'

const mobType: Argument<'mob', string> = {
  name: 'mob',
  shape: { parser: { type: 'word' }, askServer: true },
  read(input, { services }) {
    const [id, { names }] = [readId(input), services.game.mobs]
    if (names.includes(id)) return ok(id)
    return entityType(id) ? problem('summon-not-simulated', { name: id }) : unknownId('summon-unknown', id, names)
  },
  suggest: (typed, { services }) => matchingIds(typed, services.game.mobs.names),
}

/** A player's client fills in the mob's name, in its own language. */
function tellSummoned(sender: Sender, mob: string): void {
  const { player } = sender
  if (!player) return sender.say('good', 'summon-done', { name: mob })
  const [before = '', after = ''] = player.translate('summon-done', { name: '\0' }).split('\0')
  player.client.showMessage({ text: before, color: 'green', extra: [{ translate: `entity.minecraft.${mob}` }, after] })
}

const summon = command(
  'summon',
  { level: 2 },
  form([mobType, optional(arg.position('pos'))], ({ sender, world, origin, mob, pos }, { game }) => {
    const verdict = summonMob(game, world, mob, pos ?? origin)
    if (!verdict.ok) return problem(`refusal-${verdict.reason}`)
    tellSummoned(sender, mob)
  }),
)

export const mobCommands: readonly Command[] = [summon]

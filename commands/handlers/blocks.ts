import { AIR, type BlockState } from '../../data/index.ts'
import { destroyBlock } from '../../survival/index.ts'
import { ADMIN, at, type BlockChange, type BlockPos, place, type Refusal, remove } from '../../world/index.ts'
import * as arg from '../arguments/index.ts'
import { command, type Context, form, optional } from '../core/declare.ts'
import { ok, type Outcome, problem, type Problem } from '../core/outcome.ts'

/** Each may drop items, and a world holds only so many entities. Vanilla has no such limit. */
export const MAX_DESTROYED = 1024

type Mode = 'destroy' | 'hollow' | 'keep' | 'outline' | 'replace'

interface Filling {
  readonly from: BlockPos
  readonly to: BlockPos
  readonly block: BlockState
  readonly mode: Mode
  readonly filter?: arg.BlockFilter
}

const refused = ({ reason }: Refusal) => problem(`refusal-${reason}`)

/** Bottom layer first. A block that is already right is left alone, unless it is to be destroyed. */
function changesOf({ world }: Context, { from, to, block, mode, filter }: Filling): BlockChange[] {
  const low = at(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.min(from.z, to.z))
  const high = at(Math.max(from.x, to.x), Math.max(from.y, to.y), Math.max(from.z, to.z))
  const changes: BlockChange[] = []
  for (let y = low.y; y <= high.y; y++) {
    for (let z = low.z; z <= high.z; z++) {
      for (let x = low.x; x <= high.x; x++) {
        const inner = x > low.x && x < high.x && y > low.y && y < high.y && z > low.z && z < high.z
        const pos = at(x, y, z)
        const old = world.blockAt(pos)
        const state = inner && mode === 'hollow' ? AIR : block
        if ((inner && mode === 'outline') || (mode === 'keep' && !old.isAir) || filter?.(old) === false) continue
        if (old === state && (mode !== 'destroy' || old.isAir)) continue
        changes.push(state.isAir ? remove(pos, state) : place(pos, state))
      }
    }
  }
  return changes
}

/** Changes the whole box or none of it, and counts the blocks changed. */
function fillBox(context: Context, filling: Filling): Outcome<number> {
  const { world, services } = context
  const { from, to, mode } = filling
  if (!world.contains(from) || !world.contains(to)) return problem('refusal-outside-world')
  const count = (Math.abs(from.x - to.x) + 1) * (Math.abs(from.y - to.y) + 1) * (Math.abs(from.z - to.z) + 1)
  if (count > services.fillLimit) return problem('fill-too-large', { count, limit: services.fillLimit })

  const changes = changesOf(context, filling)
  const doomed = mode === 'destroy' ? changes.filter(({ pos }) => !world.blockAt(pos).isAir) : []
  if (doomed.length > MAX_DESTROYED) {
    return problem('fill-too-many-drops', { count: doomed.length, limit: MAX_DESTROYED })
  }
  return world.edit(ADMIN, (edit) => {
    const allowed = edit.checkAll(changes)
    if (!allowed.ok) return refused(allowed)
    for (const { pos } of doomed) destroyBlock({ game: services.game, world, edit, pos, state: world.blockAt(pos) })
    const applied = edit.apply(changes)
    return applied.ok ? ok(changes.length) : refused(applied)
  })
}

export const setblock = command(
  'setblock',
  { level: 2 },
  form(
    [arg.blockPos('pos'), arg.block('block'), optional(arg.choice('mode', ['destroy', 'keep', 'replace']), 'replace')],
    (call) => {
      const { sender, pos } = call
      const changed = fillBox(call, { ...call, from: pos, to: pos })
      if (!changed.ok) return changed
      if (changed.value === 0) return problem('setblock-unchanged')
      sender.say('good', 'setblock-done', { position: `${pos.x} ${pos.y} ${pos.z}` })
    },
  ),
)

function fillAndReport(call: Context & Filling): Problem | void {
  const changed = fillBox(call, call)
  if (!changed.ok) return changed
  if (changed.value === 0) return problem('fill-unchanged')
  call.sender.say('good', 'fill-done', { count: changed.value })
}

const box = [arg.blockPos('from'), arg.blockPos('to'), arg.block('block')] as const
const anyMode = arg.choice('mode', ['destroy', 'hollow', 'keep', 'outline', 'replace'])

export const fill = command(
  'fill',
  { level: 2 },
  form([...box, optional(anyMode, 'replace')], fillAndReport),
  form([...box, arg.choice('mode', ['replace']), arg.blockFilter('filter')], fillAndReport),
)

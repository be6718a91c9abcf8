import { z } from 'zod'
import { blockEntityTypeOf } from '../../../data/index.ts'
import { ALLOWED, alter, type BlockPos, centreOf, samePos, type Verdict, type World } from '../../../world/index.ts'
import { useUp } from '../../items/held.ts'
import type { Player } from '../../player/player.ts'
import { canReach, mayBuild } from '../../player/reach.ts'
import type { Intent, SignData, SignSide } from '../../ports.ts'
import { type BlockClick, type BlockEvent, type BlockSite, defineBlocks } from '../behaviour.ts'

/** Characters kept of each line. A sign is 90 pixels wide, so the client's editor stops sooner. */
export const MAX_SIGN_LINE = 90
const BLANK: SignSide = { lines: ['', '', '', ''], color: 'black', glowing: false }
const WALL_YAWS: Readonly<Record<string, number>> = { south: 0, west: 90, north: 180, east: 270 }

const sideSchema = z.object({
  lines: z.array(z.string().max(MAX_SIGN_LINE * 2)).max(4),
  color: z.string().regex(/^[a-z_]{1,16}$/),
  glowing: z.boolean(),
})
const signSchema = z.object({
  front: sideSchema.optional(),
  back: sideSchema.optional(),
  waxed: z.boolean().optional(),
  components: z.record(z.string(), z.json()).optional(),
})

type Side = 'front' | 'back'

/** The sign that each player was last shown an editor for. */
const editors = new WeakMap<Player, { world: World; pos: BlockPos; side: Side }>()

const isSign = (name: string): boolean => blockEntityTypeOf(name)?.endsWith('sign') ?? false
const dataAt = (world: World, pos: BlockPos): SignData => world.blockEntityAt(pos)?.data ?? {}

function openEditor(player: Player, pos: BlockPos, side: Side): void {
  editors.set(player, { world: player.world, pos, side })
  // A client opens the editor only for a sign that it already has.
  player.world.resend(player.client, pos)
  player.client.openSignEditor(pos, side === 'front')
}

function sideFaced({ pos, state }: BlockSite, { body }: Player): Side {
  const yaw = state.has('rotation') ? state.number('rotation') * 22.5 : WALL_YAWS[state.choice('facing')]!
  const [x, z] = [-Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)]
  const ahead = (body.position.x - pos.x - 0.5) * x + (body.position.z - pos.z - 0.5) * z
  // A wall sign's board is at the back of its block.
  return ahead >= (state.name.endsWith('_wall_sign') ? -7 / 16 : 0) ? 'front' : 'back'
}

/** What an item would do to a sign, and its sound. Dyes and inks need some text to work on. */
function treatment(item: string, data: SignData, side: Side): { data: SignData; sound: string } | undefined {
  if (item === 'honeycomb') return { data: { ...data, waxed: true }, sound: 'item.honeycomb.wax_on' }
  const text = data[side]
  if (!text?.lines.some(Boolean)) return undefined
  const changed = (change: Partial<SignSide>, sound: string) => ({
    data: { ...data, [side]: { ...text, ...change } },
    sound,
  })
  if (item === 'glow_ink_sac' && !text.glowing) return changed({ glowing: true }, 'item.glow_ink_sac.use')
  if (item === 'ink_sac' && text.glowing) return changed({ glowing: false }, 'item.ink_sac.use')
  const color = /^(.+)_dye$/.exec(item)?.[1]
  return color && color !== text.color ? changed({ color }, 'item.dye.use') : undefined
}

/** A hanging sign in the hand is hung on another, unless the click was on the face of a wall sign's board. */
function chainsAnother({ state, face }: BlockSite & BlockClick, item: string): boolean {
  if (!item.endsWith('_hanging_sign') || !state.name.endsWith('_hanging_sign')) return false
  if (!state.has('facing')) return face === 'down'
  return !(face in WALL_YAWS) || (WALL_YAWS[face]! - WALL_YAWS[state.choice('facing')]!) % 180 !== 0
}

function use(event: BlockEvent & BlockClick): Verdict | undefined {
  const { world, edit, pos, state, player, hand } = event
  const item = player.inventory.heldItem(hand) ?? 'air'
  if (chainsAnother(event, item)) return undefined
  const data = dataAt(world, pos)
  if (data.waxed) world.playSound(`block.${blockEntityTypeOf(state.name)}.waxed_interact_fail`, centreOf(pos))
  if (data.waxed || !mayBuild(player)) return ALLOWED

  const side = sideFaced(event, player)
  const treated = treatment(item, data, side)
  const verdict = treated ? edit.apply([alter(pos, state, treated.data)]) : edit.checkAll([alter(pos, state)])
  if (!verdict.ok) return verdict
  if (treated) {
    world.playSound(treated.sound, centreOf(pos))
    useUp({ player, hand })
  } else openEditor(player, pos, side)
  return verdict
}

/** The writing on signs of every kind. */
export const signText = defineBlocks(isSign, {
  data: signSchema,
  placed: ({ player, pos }) => openEditor(player, pos, 'front'),
  use,
})

function plain(line: string): string {
  const stripped = line.replace(/§[0-9a-fk-or]?|[\p{Cc}\p{Cs}]/giu, '')
  return [...stripped].slice(0, MAX_SIGN_LINE).join('')
}

/** Takes the text from an editor that was opened for this player, once. Anything else is ignored. */
export function editSign(player: Player, { pos, front, lines }: Extract<Intent, { kind: 'editSign' }>): void {
  const { world } = player
  const side = front ? 'front' : 'back'
  const editor = editors.get(player)
  if (editor?.world !== world || !samePos(editor.pos, pos) || editor.side !== side) return
  editors.delete(player)
  const state = world.blockAt(pos)
  const data = dataAt(world, pos)
  const text = { ...(data[side] ?? BLANK), lines: BLANK.lines.map((_, i) => plain(lines[i] ?? '')) }
  const written =
    isSign(state.name) &&
    !data.waxed &&
    mayBuild(player) &&
    canReach(player, pos, 4) &&
    player.accept(player.edit((edit) => edit.apply([alter(pos, state, { ...data, [side]: text })])))
  // The client has already put its own text on the sign.
  if (!written) world.resend(player.client, pos)
}

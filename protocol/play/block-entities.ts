import type { SignData, SignSide } from '../../survival/ports.ts'
import type { BlockEntity } from '../../world/ports.ts'
import { DYES } from '../items/components.ts'
import { encodeNbt, tagOf } from '../wire/nbt.ts'

export const MAX_SIGN_LINE = 384

/** As NBT, the part of a block entity that clients may see; undefined for the types that show nothing. */
export function visibleData({ type, data }: BlockEntity): Buffer | undefined {
  if (type !== 'sign' && type !== 'hanging_sign') return undefined
  const { front, back, waxed } = data as SignData
  return encodeNbt(tagOf({ front_text: signText(front), back_text: signText(back), is_waxed: waxed === true }))
}

/** Tolerates missing fields, so that one odd sign cannot keep its whole chunk from being sent. */
function signText(side: Partial<SignSide> | undefined) {
  return {
    messages: [0, 1, 2, 3].map((line) => String(side?.lines?.[line] ?? '').slice(0, MAX_SIGN_LINE)),
    color: DYES.find((dye) => dye === side?.color) ?? 'black',
    has_glowing_text: side?.glowing === true,
  }
}

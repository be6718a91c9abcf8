import type { BlockOrigin, OriginBits } from './ports.ts'

const ORIGINS: readonly BlockOrigin[] = ['placed', 'generated']
const BYTES = 512

export function originIn(bits: OriginBits, cell: number): BlockOrigin | undefined {
  return ORIGINS.find((origin) => (bits[origin]?.[cell >> 3] ?? 0) & (1 << (cell & 7)))
}

/** An origin's bits exist only while one of them is set. */
export function setOrigin(bits: OriginBits, cell: number, origin: BlockOrigin | undefined): void {
  const old = originIn(bits, cell)
  if (old === origin) return
  if (origin) (bits[origin] ??= new Uint8Array(BYTES))[cell >> 3]! |= 1 << (cell & 7)
  if (!old) return
  const bytes = bits[old]!
  bytes[cell >> 3]! &= ~(1 << (cell & 7))
  if (bytes[cell >> 3] === 0 && !bytes.some((byte) => byte !== 0)) bits[old] = undefined
}

/** Undefined if there are none. */
export function copyOfOrigins(bits: OriginBits | undefined): OriginBits | undefined {
  const copies = ORIGINS.flatMap((origin) => (bits?.[origin] ? [[origin, Uint8Array.from(bits[origin])] as const] : []))
  return copies.length > 0 ? Object.fromEntries(copies) : undefined
}

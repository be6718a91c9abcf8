/** What one file may hold. */
export interface FileLimits {
  readonly fileBytes: number
  readonly unpackedBytes: number
  /** In all its arrays together. Each takes up to 8 bytes of memory while the file is read. */
  readonly arrayBytes: number
  /** Each takes up to 100 bytes of memory while the file is read. An array of bytes or ints counts as one. */
  readonly values: number
  /** Width by height by length, air included. */
  readonly volume: number
}

export const MIB = 1024 * 1024
export const MAX_NBT_DEPTH = 64

export const TEMPLATE_LIMITS: FileLimits = {
  fileBytes: 16 * MIB,
  unpackedBytes: 16 * MIB,
  arrayBytes: 16 * MIB,
  values: 2_000_000,
  volume: 128 * 256 * 128,
}

export const figure = (count: number): string => count.toLocaleString('en')
export const mebibytes = (bytes: number): string => `${bytes / MIB} MiB`

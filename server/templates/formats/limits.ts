export const MAX_FILE_BYTES = 16 * 1024 * 1024
export const MAX_UNPACKED_BYTES = 16 * 1024 * 1024
export const MAX_NBT_DEPTH = 64
/** Each takes up to 100 bytes of memory while the file is read. An array of bytes or ints counts as one. */
export const MAX_NBT_VALUES = 2_000_000
/** Width by height by length, air included. */
export const MAX_VOLUME = 128 * 256 * 128

export const figure = (count: number): string => count.toLocaleString('en')
export const mebibytes = (bytes: number): string => `${bytes / 1024 / 1024} MiB`

/** The limits on one pack, folder or zip. docs/recipes.md lists them for authors. */
export const MIB = 1024 * 1024

export const MAX_ENTRIES = 100_000
export const MAX_FOLDER_DEPTH = 16
export const MAX_FILE_BYTES = MIB
/** All the files that are read, together. */
export const MAX_PACK_BYTES = 64 * MIB
export const MAX_JSON_DEPTH = 64

/** Members of tags, counted each time that a tag is flattened into another or spelt out for a file that names it. */
export const MAX_MEMBERS_PER_PACK = 500_000
export const MAX_MEMBERS_IN_ALL = 1_000_000

export const MAX_ZIP_BYTES = 128 * MIB
/** What a zip says it holds, including files that are never read. */
export const MAX_UNPACKED_BYTES = 512 * MIB
/** Unpacked size to the zip's own, for a zip that holds more than `RATIO_FREE_BYTES`. */
export const MAX_RATIO = 100
export const RATIO_FREE_BYTES = 8 * MIB

export const inMib = (bytes: number): string => `${bytes / MIB} MiB`

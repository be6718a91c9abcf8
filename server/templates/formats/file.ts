import { readFileSync, statSync } from 'node:fs'
import { fileError } from '../../settings/files.ts'
import { type FileLimits, mebibytes, TEMPLATE_LIMITS } from './limits.ts'

/** Throws, saying why. */
export function readBuildFile(path: string, { fileBytes }: FileLimits = TEMPLATE_LIMITS): Buffer {
  let stats
  try {
    stats = statSync(path)
    if (stats.isFile() && stats.size <= fileBytes) return readFileSync(path)
  } catch (error) {
    throw fileError('read it', error)
  }
  throw new Error(stats.isFile() ? `it is larger than ${mebibytes(fileBytes)}` : 'it is not a file')
}

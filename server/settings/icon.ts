import { SettingsError } from './errors.ts'
import { readBytes } from './files.ts'

/** The signature of a PNG, then the length and name of its first chunk, which holds the size. */
const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')

/** The server list's answer holds 32,767 characters, the icon among them in base 64. Raw pixels take 16 KiB. */
const MAX_ICON_BYTES = 20 * 1024

/** Undefined if there is no such file. Throws a `SettingsError` for one that clients could not show. */
export function readIcon(file: string): Buffer | undefined {
  const png = readBytes(file)
  if (!png) return undefined
  const refusal = (reason: string): SettingsError => new SettingsError(`${file} is not shown: ${reason}.`)
  if (png.length < 24 || !png.subarray(0, PNG_START.length).equals(PNG_START)) throw refusal('it is not a PNG image')
  const size = `${png.readUInt32BE(16)} x ${png.readUInt32BE(20)}`
  if (size !== '64 x 64') throw refusal(`it is ${size} pixels, but it must be 64 x 64`)
  if (png.length > MAX_ICON_BYTES) throw refusal('it is larger than 20 KiB. Save it again without metadata')
  return png
}

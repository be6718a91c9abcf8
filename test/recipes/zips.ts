import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { crc32, deflateRawSync } from 'node:zlib'

const bytesOf = (content) =>
  Buffer.isBuffer(content) ? content : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content))

/** A zip entry whose header fields may be set at will, to make it lie. */
export class RawEntry {
  constructor(content, fields = {}) {
    const bytes = bytesOf(content)
    Object.assign(this, { data: deflateRawSync(bytes), size: bytes.length, crc: crc32(bytes), method: 8 }, fields)
  }
}

/** A zip of files by path. Paths that are given the same `RawEntry` share its bytes. */
export function zipBytes(files) {
  const [bodies, directory] = [[], []]
  const offsets = new Map()
  let offset = 0
  for (const [path, content] of files instanceof Map ? files : Object.entries(files)) {
    const entry = content instanceof RawEntry ? content : new RawEntry(content)
    const name = Buffer.from(path)
    const common = Buffer.alloc(26)
    common.writeUInt16LE(20, 0)
    common.writeUInt16LE(entry.flags ?? 0, 2)
    common.writeUInt16LE(entry.method, 4)
    common.writeUInt32LE(entry.crc, 10)
    common.writeUInt32LE(entry.data.length, 14)
    common.writeUInt32LE(entry.size, 18)
    common.writeUInt16LE(name.length, 22)
    if (!offsets.has(entry)) {
      offsets.set(entry, offset)
      bodies.push(Buffer.from('PK\x03\x04'), common, name, entry.data)
      offset += 30 + name.length + entry.data.length
    }
    const tail = Buffer.alloc(14)
    tail.writeUInt16LE(entry.mode ?? 0, 8)
    tail.writeUInt32LE(offsets.get(entry), 10)
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\x03'), common, tail, name]))
  }
  const listing = Buffer.concat(directory)
  const end = Buffer.alloc(22)
  end.write('PK\x05\x06')
  end.writeUInt16LE(directory.length, 8)
  end.writeUInt16LE(directory.length, 10)
  end.writeUInt32LE(listing.length, 12)
  end.writeUInt32LE(offset, 16)
  return Buffer.concat([...bodies, listing, end])
}

/** Writes files by path under `folder`, and gives the folder. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), bytesOf(content))
  }
  return folder
}

/** The files of a pack with one recipe, `<name>:a`, which makes `result` from one `ingredient`. */
export const tinyPack = (name, ingredient, result) => ({
  'pack.mcmeta': { pack: { description: `About ${name}` } },
  [`data/${name}/recipe/a.json`]: { type: 'crafting_shapeless', ingredients: [ingredient], result },
})

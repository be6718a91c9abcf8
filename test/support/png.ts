import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { crc32, deflateSync } from 'node:zlib'
import { MAP_COLOURS } from '../../data/index.ts'
import { rgbOf } from '../../minigames/pang/paint/palette.ts'

function chunk(type, data) {
  const bytes = Buffer.alloc(data.length + 12)
  bytes.writeUInt32BE(data.length)
  bytes.write(type, 4)
  bytes.set(data, 8)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8)
  return bytes
}

/** Writes screens of map colours as one PNG, `columns` of them side by side, each pixel `scale` times as large. */
export function writePng(path, screens, { width = 384, columns = 1, scale = 2 } = {}) {
  const all = Array.isArray(screens) ? screens : [screens]
  const height = all[0].length / width
  const across = width * columns * scale
  const down = height * Math.ceil(all.length / columns) * scale
  const rows = Buffer.alloc((across + 1) * down)
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const [x, y] = [Math.floor(column / scale), Math.floor(row / scale)]
      const screen = all[Math.floor(y / height) * columns + Math.floor(x / width)]
      rows[row * (across + 1) + 1 + column] = screen?.[(y % height) * width + (x % width)] ?? 0
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0])
  header.writeUInt32BE(across)
  header.writeUInt32BE(down, 4)
  const palette = Buffer.from(Array.from({ length: MAP_COLOURS.length * 4 }, (_, pixel) => rgbOf(pixel)).flat())
  const chunks = { IHDR: header, PLTE: palette, IDAT: deflateSync(rows), IEND: Buffer.alloc(0) }
  const signature = Buffer.from('89504e470d0a1a0a', 'hex')
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, Buffer.concat([signature, ...Object.entries(chunks).map(([type, data]) => chunk(type, data))]))
}

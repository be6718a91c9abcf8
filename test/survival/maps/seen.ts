import { MAP_COLOURS } from '../../../data/index.ts'

/** A map as a client has it after all the updates so far. `at` takes pixels, and gives colour and shade. */
export function seenMap({ client }, id = 0) {
  const seen = { pixels: new Uint8Array(128 * 128), scale: undefined, markers: [] }
  for (const { scale, markers, patch } of client.maps.filter((update) => update.id === id)) {
    Object.assign(seen, { scale }, markers && { markers })
    patch?.pixels.forEach((pixel, i) => {
      seen.pixels[(patch.y + Math.floor(i / patch.width)) * 128 + patch.x + (i % patch.width)] = pixel
    })
  }
  const at = (x, y) => {
    const pixel = seen.pixels[y * 128 + x]
    return pixel === 0 ? 'void' : `${MAP_COLOURS[pixel >> 2]} ${['dark', 'plain', 'bright'][pixel & 3]}`
  }
  return { ...seen, at, painted: seen.pixels.filter(Boolean).length }
}

/** Long enough for a map to be read and drawn once. */
export async function drawn(game) {
  await game.settle()
  await game.run(20)
}

/** Map colours, row by row. In a sprite, 0 is see-through. Drawing is clipped, and coordinates are rounded. */
export class Canvas {
  constructor(
    readonly width: number,
    readonly height: number,
    public pixels: Uint8Array = new Uint8Array(width * height),
  ) {}

  /** 0 outside. Takes whole numbers. */
  at(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? 0 : this.pixels[y * this.width + x]!
  }

  dot(x: number, y: number, colour: number): void {
    x = Math.round(x)
    y = Math.round(y)
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.pixels[y * this.width + x] = colour
  }

  rect(x: number, y: number, width: number, height: number, colour: number): void {
    const left = Math.max(Math.round(x), 0)
    const right = Math.min(Math.round(x + width), this.width)
    const bottom = Math.min(Math.round(y + height), this.height)
    if (right <= left) return
    for (let row = Math.max(Math.round(y), 0); row < bottom; row++) {
      this.pixels.fill(colour, row * this.width + left, row * this.width + right)
    }
  }

  /** A rectangle without its corner pixels. */
  plate(x: number, y: number, width: number, height: number, colour: number): void {
    this.rect(x + 1, y, width - 2, height, colour)
    this.rect(x, y + 1, width, height - 2, colour)
  }

  /** Around a centre. */
  oval(x: number, y: number, across: number, down: number, colour: number): void {
    for (let row = Math.floor(y - down); row < y + down; row++) {
      const half = across * Math.sqrt(Math.max(1 - ((row + 0.5 - y) / down) ** 2, 0))
      this.rect(x - half, row, half * 2, 1, colour)
    }
  }

  /** A triangle from its tip to a level base, which may lie above or below. */
  spike(x: number, y: number, left: number, right: number, base: number, colour: number): void {
    for (let row = Math.round(Math.min(y, base)); row < Math.max(y, base); row++) {
      const part = (row + 0.5 - y) / (base - y)
      this.rect(x + (left - x) * part, row, (right - left) * part, 1, colour)
    }
  }

  line(x: number, y: number, toX: number, toY: number, colour: number, thickness = 1): void {
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1)
    for (let step = 0; step <= steps; step++) {
      const left = x + ((toX - x) * step) / steps - (thickness >> 1)
      this.rect(left, y + ((toY - y) * step) / steps - (thickness >> 1), thickness, thickness, colour)
    }
  }

  /** Draws a sprite by its top left corner. */
  stamp(sprite: Canvas, x: number, y: number): void {
    x = Math.round(x)
    y = Math.round(y)
    const { pixels } = this
    const source = sprite.pixels
    const right = Math.min(sprite.width, this.width - x)
    const bottom = Math.min(sprite.height, this.height - y)
    for (let row = Math.max(-y, 0); row < bottom; row++) {
      const from = row * sprite.width
      const to = (y + row) * this.width + x
      for (let column = Math.max(-x, 0); column < right; column++) {
        const colour = source[from + column]!
        if (colour !== 0) pixels[to + column] = colour
      }
    }
  }

  /** Draws a sprite by its centre. */
  centre(sprite: Canvas, x: number, y: number): void {
    this.stamp(sprite, x - (sprite.width >> 1), y - (sprite.height >> 1))
  }
}

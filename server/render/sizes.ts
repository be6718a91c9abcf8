import type { Size } from './camera.ts'

export const PICTURE_SIZES = {
  small: { width: 560, height: 420 },
  large: { width: 1280, height: 960 },
} as const satisfies Record<string, Size>

export type PictureSize = keyof typeof PICTURE_SIZES

/** Isometric pictures of islands, in our own colours. Start at picture.ts; shapes.ts says what each block looks like. */
export { drawIsland } from './picture.ts'
export { PICTURE_SIZES, type PictureSize } from './sizes.ts'
export { Studio } from './studio.ts'

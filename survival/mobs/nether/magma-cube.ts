import { defineCube } from '../monsters/cubes.ts'

export const magmaCube = defineCube({
  type: 'magma_cube',
  fireproof: true,
  spawnsAt: () => true,
  sloth: 4,
  build: (size) => ({ damage: size + 2, armour: size * 3, jumpSpeed: 0.42 + size / 10 }),
  voice: (kind, small) => `entity.magma_cube.${kind}${small && kind !== 'jump' ? '_small' : ''}`,
})

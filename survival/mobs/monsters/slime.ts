import { isSlimeGround } from '../spawning/rules.ts'
import { defineCube } from './cubes.ts'

export const slime = defineCube({
  type: 'slime',
  spawnsAt: isSlimeGround,
  sloth: 1,
  build: (size) => ({ damage: size > 1 ? size : 0 }),
  voice: (kind, small) => `entity.slime.${kind}${small ? '_small' : ''}`,
  struck: ({ mob, world }) => mob.makeSound(world, 'entity.slime.attack'),
})

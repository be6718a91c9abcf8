import type { BlockFamily } from '../behaviour.ts'
import { signText } from './sign.ts'

export const buildingBlocks: readonly BlockFamily[] = [signText]

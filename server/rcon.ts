import type { Attach } from './attachment.ts'

export const attachRcon: Attach = () => Promise.resolve(undefined)
